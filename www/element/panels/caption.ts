// Under the picture: the step in words, and at the end the answer.
import { html, type TemplateResult } from "lit-html";
import { amount } from "../../i18n/language.ts";
import { narrate, plainText, summarize } from "../../player/narrate.ts";
import { abridged } from "../../player/output.ts";
import type { Track } from "../../player/session.ts";
import type { Ui } from "../ui.ts";
import { classes, copyButton, iconButton, when } from "../widgets.ts";

export function caption(ui: Ui, track: Track | undefined, width: number): TemplateResult {
  const { lang, panels, player } = ui;
  const sentence = track ? narrate(track, lang) : "";
  const aside = !track
    ? ""
    : track.run.at === 0
      ? track.brief.definition.statement[lang]
      : summarize(track, lang);
  const done = track && track.run.at === track.run.length;
  // A screen reader cannot keep up with playback, so it hears the seconds go by and not each step.
  const spoken = !player.playing
    ? plainText(sentence)
    : (track?.run.outline().planned ?? 0) <= 30
      ? aside
      : "";
  return html`<div class=${classes({ caption: true, narrated: panels.includes("narration"), done })}><div class="sealed">
    ${when(panels.includes("narration"), () => html`<div class="narration"><p>${track && emphasized(ui, track, sentence)}</p><p class=${track?.run.at ? "aside" : "aside whole"}>${aside}</p></div>`)}
    <p class="unseen" aria-live="polite" aria-atomic="true">${spoken}</p>
    ${when(done, () => track && answer(ui, track, width))}
  </div></div>`;
}

/** Shows the parts between ** in bold, and lets the step's positions be pointed at. */
function emphasized({ player }: Ui, { run, start }: Track, sentence: string): unknown[] {
  const event = run.event(run.at);
  const positions = event ? [event.from, event.position] : [start];
  return sentence.split("**").map((part, index) => {
    const position = positions.find((candidate) => String(candidate) === part);
    const look = classes({ pointed: position === player.attention.pointed });
    return index % 2 ? html`<b class=${look} data-position=${position ?? ""}>${part}</b>` : part;
  });
}

function answer(
  { player, texts, panels }: Ui,
  { answer, brief, expected }: Track,
  width: number,
): TemplateResult {
  const shown = abridged(answer.output, Math.max(22, width / 19));
  const browsable = answer.ways !== null && answer.ways !== "1" && brief.sound;
  const routes =
    answer.ways === "overflow"
      ? Number.MAX_SAFE_INTEGER
      : Math.min(Number(answer.ways), Number.MAX_SAFE_INTEGER);
  const route = Math.min(player.display.route, routes);
  const turn = (by: number) => (): void =>
    player.configure({ route: String(((route - 1 + by + routes) % routes) + 1) });
  return html`<div class="result">
    ${when(
      browsable && panels.length,
      () => html`<div class="routes">
      ${iconButton("back", texts.previousRoute, turn(-1))}
      <span role="status">${texts.route} ${amount(route)}${routes < 1e9 ? ` / ${amount(routes)}` : ""}</span>
      ${iconButton("forward", texts.nextRoute, turn(1))}
    </div>`,
    )}
    <div class=${expected ? "answer wrong" : "answer"}><span>${texts.output}</span><samp>${shown}</samp></div>
    ${when(shown !== answer.output, () => copyButton(texts, () => answer.output))}
  </div>`;
}
