// The time, count and route of the position that the reader picked.
import { html, type TemplateResult } from "lit-html";
import type { Track } from "../../player/session.ts";
import type { Ui } from "../ui.ts";
import { iconButton, when } from "../widgets.ts";

const MOST_LEGS = 60;
/** A shorter run of one move is clearer spelled out. */
const SHORTEST_RUN = 5;

export function inspector(ui: Ui, track: Track): TemplateResult {
  const { player, texts } = ui;
  const { selected } = player.attention;
  return html`<div role="status">${when(
    selected !== null,
    () => html`<div class="inspector">
    <p tabindex="0">${describe(ui, track, selected ?? 0)}</p>
    ${iconButton("close", texts.close, () => player.attend({ selected: null }))}
  </div>`,
  )}</div>`;
}

function describe({ player, texts }: Ui, { run, brief, start }: Track, position: number): unknown {
  if (!(position >= brief.low && position <= brief.high))
    return texts.notAPosition(brief.low, brief.high);
  const id = run.nodeAt(position);
  const node = id === undefined ? null : run.node(id);
  if (!node) return texts.notReached(position);

  const choice = run.at === run.length && node.id === run.found() ? player.display.route - 1 : 0;
  const legs = run.routeLegs(node.id, choice, MOST_LEGS);
  let at = start;
  const stops: unknown[] = [at];
  for (const { move: index, repeats, to } of legs) {
    const [move, label = ""] = [brief.moves[index], brief.labels[index]];
    const long = repeats >= SHORTEST_RUN;
    for (let left = long ? 1 : repeats; left > 0 && move; left--) {
      at = left === 1 ? to : (at * move.times + move.plus) / move.divisor;
      stops.push(html` <i>${long ? texts.repeated(label, repeats) : label} →</i> ${at}`);
    }
  }
  if (at !== position) stops.push(` … ${position}`);
  const facts = [texts.seconds(node.time), node.count !== null && texts.ways(node.count)].filter(
    Boolean,
  );
  return html`<b>${position}</b> · <b>${facts.join(" · ")}</b> · ${texts.route} ${stops}`;
}
