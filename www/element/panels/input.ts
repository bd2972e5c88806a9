// Chooses the problem, its input and the algorithm.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { library } from "../../engine/index.ts";
import type { Brief, Definition } from "../../engine/types.ts";
import { ALGORITHMS, type Settings } from "../../player/options.ts";
import { isFragile, problemName, switchedTo } from "../../player/problems.ts";
import type { Ui } from "../ui.ts";
import { checkbox, classes, fieldOf, select, when } from "../widgets.ts";

type FieldName = "input" | "moves" | "range";

/** The hide-and-seek problems get a tab each; the rest are in a menu. */
const TABS = 4;
const TYPING_PAUSE_MS = 700;

function reasonFor(brief: Brief, { texts }: Ui): string {
  const { algorithm } = brief;
  const plain = algorithm === "teleport-first" && !isFragile(brief);
  return plain ? `${texts.reasons.bfs} ${texts.anyOrder}` : texts.reasons[algorithm];
}

export class InputPanel {
  /** What is being typed, until it is handed to the player. */
  #drafts: Partial<Record<FieldName, string>> = {};
  #timer = 0;
  /** Kept while the next search loads, so that the fields and the focus in them stay. */
  #brief: Brief | undefined;

  render(ui: Ui): TemplateResult {
    const { player, texts, lang } = ui;
    this.#brief = player.session?.tracks[0].brief ?? this.#brief;
    const brief = this.#brief;
    const all = library().problems;
    const chosen =
      all.find(({ id }) => id === player.settings.problem) ?? brief?.definition ?? all[0];
    const name = (entry: Definition): string => problemName(entry, lang);
    const inMenu = all.findIndex(({ id }) => id === chosen?.id) >= TABS;
    const choose = (id: string): void => {
      const next = all.find((entry) => entry.id === id);
      if (next && id !== chosen?.id) this.#apply(ui, switchedTo(chosen, next));
    };
    const algorithms = ALGORITHMS.map((id) => [id, texts.algorithms[id]] as const);

    return html`
      <div class="bar">
        <slot name="brand"></slot>
        <div class="problems segmented" role="group" aria-label=${texts.problem}>
          ${all
            .slice(0, TABS)
            .map(
              (entry) =>
                html`<button aria-pressed=${entry.id === chosen?.id} @click=${() => choose(entry.id)}>${name(entry)}</button>`,
            )}
          <span class=${classes({ menu: true, chosen: inMenu })}>
            <span class="menu-idle" aria-hidden="true">${texts.moreProblems}</span>
            <span class="menu-chosen" aria-hidden="true">${chosen && name(chosen)}</span>
            ${select(
              texts.problem,
              all.map((entry) => [entry.id, name(entry)] as const),
              chosen?.id ?? "",
              choose,
            )}
          </span>
        </div>
        ${this.#field(ui, "input", chosen?.fields.map(([field]) => field).join(" ") ?? "N K", chosen?.sample ?? "")}
        <slot name="actions"></slot>
      </div>
      ${when(
        chosen?.id === "custom",
        () => html`<div class="bar">
        ${this.#field(ui, "moves", texts.moves, chosen?.moves ?? "")}
        <span class="hint">${texts.movesHint}</span>
        ${this.#field(ui, "range", texts.range, chosen?.board.join("..") ?? "")}
      </div>`,
      )}
      <div class="bar method">
        <p class="statement">${chosen?.statement[lang]}</p>
        ${select<string>(
          texts.algorithm,
          brief?.altered ? [["", texts.altered], ...algorithms] : algorithms,
          brief?.altered ? "" : (brief?.algorithm ?? ""),
          (algorithm) =>
            this.#apply(ui, {
              problem: chosen?.id,
              algorithm,
              mistake: undefined,
              rules: undefined,
              compare: undefined,
            }),
        )}
        ${when(!brief?.altered, () => html`<details class="why"><summary>${texts.why}</summary><div><p class="statement">${chosen?.statement[lang]}</p><p>${brief && reasonFor(brief, ui)}</p></div></details>`)}
        ${checkbox(texts.runToEmpty, brief?.rules.stop === "empty", (on) => this.#apply(ui, { stop: on ? "empty" : undefined }))}
        <slot name="learning"></slot>
      </div>`;
  }

  #field(ui: Ui, name: FieldName, label: string, usual: string): TemplateResult {
    const { player, texts } = ui;
    const value = this.#drafts[name] ?? player.settings[name] ?? usual;
    const commit = (): void => {
      clearTimeout(this.#timer);
      const text = this.#drafts[name];
      delete this.#drafts[name];
      if (text !== undefined) this.#apply(ui, { [name]: text }, "end");
    };
    const type = (event: InputEvent): void => {
      const text = fieldOf(event).value;
      this.#drafts[name] = text;
      clearTimeout(this.#timer);
      // A pause after one number, or after a separator, is no reason for a complaint.
      const unfinished =
        name === "input" && label.includes(" ") ? /^\s*\d*\s*$/ : /^$|[\s,:+*/.-]$/;
      if (event.isComposing || unfinished.test(text)) return;
      this.#timer = window.setTimeout(
        commit,
        event.inputType === "insertFromPaste" ? 0 : TYPING_PAUSE_MS,
      );
    };
    const enter = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      commit();
    };
    const invalid = player.fault?.option === name;
    // A textarea, because an input would run the lines of a pasted sample together.
    return html`<label class=${classes({ field: true, [name]: true, long: label.split(" ").length > 2 })}><span>${label}</span><textarea
      rows=${Math.min(3, value.trimEnd().split("\n").length)} wrap="off" spellcheck="false" autocapitalize="off" enterkeyhint="go"
      aria-label=${name === "input" ? `${texts.input} ${label}` : label}
      aria-invalid=${invalid} aria-describedby=${invalid ? "alert" : nothing}
      .value=${live(value)} @input=${type} @keydown=${enter} @blur=${commit}></textarea></label>`;
  }

  /** A new search opens finished, unless the reader is playing or has not started yet. */
  #apply({ player }: Ui, patch: Settings, opensAt = player.session?.step ? "end" : "start"): void {
    player.configure({
      ...patch,
      at: player.playing
        ? "start"
        : { ...player.settings, ...patch }.compare === "right"
          ? "cause"
          : opensAt,
      autoplay: player.playing ? "" : undefined,
      until: undefined,
      route: undefined,
    });
  }
}
