// Puts the panels together.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { library } from "../engine/index.ts";
import type { Track } from "../player/session.ts";
import { caption } from "./panels/caption.ts";
import { CodePanel } from "./panels/code.ts";
import { explanation, paneTitle, whosePanels } from "./panels/comparison.ts";
import { controls, remote } from "./panels/controls.ts";
import { InputPanel } from "./panels/input.ts";
import { inspector } from "./panels/inspector.ts";
import { Notices } from "./panels/notices.ts";
import { queuePanel } from "./panels/queue.ts";
import { TablePanel } from "./panels/table.ts";
import { toolbar } from "./panels/toolbar.ts";
import type { Stage } from "./stage.ts";
import type { Ui } from "./ui.ts";
import { classes, when } from "./widgets.ts";

export class Shell {
  #input = new InputPanel();
  #notices = new Notices();
  #table = new TablePanel();
  #code = new CodePanel();

  render(ui: Ui, stages: Stage[], fullScreen: () => void): TemplateResult {
    const { player, panels, texts } = ui;
    const tracks = player.session?.tracks ?? [];
    const [first] = tracks;
    const side = (name: "queue" | "table" | "code", content: (track: Track) => unknown): unknown =>
      when(
        panels.includes(name),
        () =>
          html`<div class="card ${name}" part=${name}><div class="sealed">${first ? content(first) : nothing}</div></div>`,
      );
    // In an embed they take their room from the picture, so that the host's page does not jump.
    const notices = this.#notices.render(ui);
    const hasSide = panels.some(
      (panel) => panel === "queue" || panel === "table" || panel === "code",
    );
    const pane = (stage: Stage, index: number): TemplateResult =>
      html`<div class="pane">${when(stages.length > 1, () => paneTitle(ui, tracks[index]))}${stage.render(ui, tracks[index])}${caption(ui, tracks[index], stage.width)}</div>`;

    return html`
      ${when(panels.includes("input"), () => guard([player.settings, player.session, player.fault, ui.lang, library()], () => this.#input.render(ui)))}
      ${when(panels.includes("input"), () => notices)}
      <slot name="above"></slot>
      <div class=${classes({ body: true, "with-side": hasSide, paired: stages.length > 1 })}>
        <div class="card figure">
          ${when(!panels.includes("input"), () => notices)}
          ${when(panels.includes("controls"), () => guard([player.display, ui.lang, stages.length], () => toolbar(ui, stages, fullScreen)))}
          ${when(player.display.compare === "right", () => explanation(ui))}
          ${when(first, () => first && inspector(ui, first))}
          <div class="panes" tabindex="0" role="group" aria-label=${texts.keys}>${stages.map(pane)}</div>
          ${when(player.progress !== null, () => html`<p class="progress"><progress aria-label=${texts.searching(0)}></progress>${texts.searching(player.progress ?? 0)}</p>`)}
          ${when(panels.includes("controls"), () => controls(ui))}
        </div>
        ${when(
          hasSide,
          () => html`<div class="side">
          ${when(panels.includes("controls") && panels.includes("code"), () => remote(ui, first))}
          ${when(stages.length > 1, () => whosePanels(ui))}
          ${side("queue", (track) => queuePanel(ui, track))}
          ${side("table", (track) => this.#table.render(ui, track))}
          ${side("code", (track) => this.#code.render(ui, track))}
        </div>`,
        )}
      </div>`;
  }

  /** Scrolls the panels to the current step, once they are in the document. */
  settle(root: ParentNode): void {
    this.#table.settle(root);
    this.#code.settle(root);
  }
}
