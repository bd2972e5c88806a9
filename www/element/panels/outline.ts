// The tree as a list, for screen readers, and the keyboard's way into its folds.
import { html, type TemplateResult } from "lit-html";
import type { NodeView } from "../../engine/types.ts";
import { pictureTexts } from "../../i18n/picture.ts";
import type { Track } from "../../player/session.ts";
import type { Opening } from "../../scene/shapes.ts";
import { layOutTree } from "../../scene/tree/layout.ts";
import { castOf, type View } from "../../scene/view.ts";
import type { Ui } from "../ui.ts";
import { when } from "../widgets.ts";

export class Outline {
  #open = false;

  render(ui: Ui, track: Track, view: View): TemplateResult {
    const toggle = (event: Event): void => {
      this.#open = (event.target as HTMLDetailsElement).open;
      ui.refresh();
    };
    return html`<details class="outline" @toggle=${toggle}><summary>${ui.texts.asText}</summary>${when(
      this.#open,
      () => rows(ui, track, { ...view, width: 1400, height: 900 }),
    )}</details>`;
  }
}

function rows({ player, texts, lang }: Ui, track: Track, view: View): TemplateResult {
  const { run, brief } = track;
  const picture = pictureTexts[lang];
  const cast = castOf(track, view);
  const { bands, beyond } = layOutTree(track, view, cast);
  const describe = (node: NodeView): string => {
    const parent = node.parent === null ? null : run.node(node.parent);
    const facts = [
      node.id === cast.target?.id && texts.states.target,
      texts.states[node.state],
      parent && texts.cameFrom(parent.position, brief.labels[node.move ?? 0] ?? ""),
      brief.definition.prints === "time-and-ways" && node.count && texts.ways(node.count),
    ];
    return `${node.position} (${facts.filter(Boolean).join(", ")}); `;
  };
  const reveal = (text: string, opened: Opening): TemplateResult => {
    const press = (event: Event): void => {
      // The button is about to be replaced by what it hid.
      (event.target as HTMLElement).closest("ol")?.focus();
      player.attend({ opened });
    };
    return html`<button @click=${press}>${text}</button> `;
  };
  return html`<ol tabindex="0" aria-label=${texts.asText}>${bands.map(
    ({ row, until, time, items }) =>
      until
        ? html`<li>${reveal(picture.rows(until - row), { row, rank: null })}</li>`
        : html`<li><b>${picture.heading(time)}</b> ${items.map(({ node, fold }) =>
            node ? describe(node) : fold && reveal(fold.text, { row, rank: fold.rank }),
          )}</li>`,
  )}${when(beyond, () => html`<li>${picture.beyond(beyond)}</li>`)}</ol>`;
}
