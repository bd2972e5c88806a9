// The program, with its running line and the values of its variables.
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Brief } from "../../engine/types.ts";
import { type DiffLine, diffLines } from "../../listings/diff.ts";
import { buildListing, type CodeLanguage, type Listing, tokenize } from "../../listings/index.ts";
import { runningLines, variablesOf } from "../../player/execution.ts";
import { CODE_LANGUAGES } from "../../player/options.ts";
import type { Track } from "../../player/session.ts";
import type { Ui } from "../ui.ts";
import { classes, copyButton, segmented } from "../widgets.ts";

const NAMES: Record<CodeLanguage, string> = {
  python: "Python",
  cpp: "C++",
  java: "Java",
  kotlin: "Kotlin",
};

function coloured(text: string, language: CodeLanguage): unknown[] {
  return tokenize(text, language).map(({ text, kind }) =>
    kind === "plain" ? text : html`<span class=${kind}>${text}</span>`,
  );
}

function lineOf({ text, change }: DiffLine, code: CodeLanguage, running?: boolean): TemplateResult {
  return html`<span class=${classes({ line: true, running, [change ?? "kept"]: true })} aria-current=${running ? "step" : "false"}>${guard([text, code], () => coloured(text, code))}\n</span>`;
}

function heading({ player, texts }: Ui, lines: DiffLine[], isDiff: boolean): TemplateResult {
  const source = (): string =>
    lines.map(({ text, change }) => (change === "removed" ? "" : `${text}\n`)).join("");
  return html`<div class="title">
    ${segmented(
      texts.code,
      CODE_LANGUAGES.map((id) => [id, NAMES[id]] as const),
      player.display.code,
      (code) => player.configure({ code }),
    )}
    ${copyButton(isDiff ? { ...texts, copy: texts.copyFixed } : texts, source)}
  </div>`;
}

export class CodePanel {
  #built: { brief: Brief; code: CodeLanguage; listing: Listing; lines: DiffLine[] } | undefined;
  #running = "";
  #scrolledTo = "";

  render(ui: Ui, track: Track): TemplateResult {
    const { player, texts } = ui;
    const { code } = player.display;
    const { brief } = track;
    if (this.#built?.brief !== brief || this.#built.code !== code) {
      const fix = player.session?.compare === "right" ? player.session.tracks[1]?.brief : undefined;
      const listing = buildListing(brief, code, fix);
      const lines = fix
        ? diffLines(listing.lines, buildListing(fix, code, brief).lines)
        : listing.lines;
      this.#built = { brief, code, listing, lines };
      this.#scrolledTo = "";
    }
    const { listing, lines } = this.#built;
    const running = lines.map(runningLines(track));
    const isDiff = lines.some((line) => line.change);
    this.#running = code + running.indexOf(true);
    return html`
      ${guard([lines, texts], () => heading(ui, lines, isDiff))}
      <pre class=${classes({ listing: true, diff: isDiff })} tabindex="0" role="group" aria-label=${NAMES[code]}><code>${lines.map(
        (line, index) => guard([line, running[index]], () => lineOf(line, code, running[index])),
      )}</code></pre>
      <ul class="variables">${variablesOf(track, listing).map(
        ({ name, value, position }) =>
          html`<li class=${classes({ pointed: position === player.attention.pointed })} data-position=${position ?? ""}>${name} = <b>${value}</b></li>`,
      )}</ul>`;
  }

  /** Scrolls the listing, and never the page, to keep the running line in view. */
  settle(root: ParentNode): void {
    const listing = root.querySelector(".listing");
    if (!listing) return;
    // A fix is the first thing to show, and from then on the running line.
    const showsFix = !this.#scrolledTo && listing.classList.contains("diff");
    const lines = [
      ...listing.querySelectorAll<HTMLElement>(showsFix ? ".added, .removed" : ".running"),
    ];
    const [first, last] = [lines[0], lines.at(-1)];
    if (!first || !last) return;
    const wanted = `${this.#running} in ${listing.clientHeight}`;
    if (this.#scrolledTo === wanted) return;
    this.#scrolledTo = wanted;
    const bottom = last.offsetTop + 2 * last.offsetHeight - listing.clientHeight;
    const top = Math.min(Math.max(listing.scrollTop, bottom), first.offsetTop - first.offsetHeight);
    if (top === listing.scrollTop) return;
    // To the top of a line, so that none is cut in half under the tabs.
    const whole = [...listing.querySelectorAll<HTMLElement>(".line")].find(
      (line) => line.offsetTop >= top - 1,
    );
    listing.scrollTop = whole?.offsetTop ?? top;
  }
}
