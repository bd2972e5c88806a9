// The program's tables. Only the cells in view exist; a spacer gives the scroll bar its length.
import { html, type TemplateResult } from "lit-html";
import type { Cell } from "../../engine/types.ts";
import { pictureTexts } from "../../i18n/picture.ts";
import type { Track } from "../../player/session.ts";
import { clamp } from "../../scene/shapes.ts";
import type { Ui } from "../ui.ts";
import { classes } from "../widgets.ts";

const HEAD_EMS = 3.4;
/** The narrowest table has room for a cell of this many digits. */
const SURE_DIGITS = 8;
/** Browsers cut off longer elements. */
const LONGEST_SPACER = 6_000_000;
const PIXELS_PER_CELL = 40;
/** Scrolling in every frame can halve the frame rate, so rapid steps move the bar once they rest. */
const REST_MS = 100;

export class TablePanel {
  #first = 0;
  /** What the window was last moved for. Until that changes, it stays where the reader scrolled it. */
  #followed: unknown[] = [];
  /** The share of the way along that the reader has scrolled to. */
  #scrolled: number | null = null;
  /** The share that the scroll bar should move to, when it is out of date. */
  #pendingScroll: number | null = null;
  #ownScrollLeft = 0;
  #settledAt = Number.NEGATIVE_INFINITY;
  #resting = 0;

  render(ui: Ui, track: Track): TemplateResult {
    const { player, texts, lang, sideEms } = ui;
    const { run, brief } = track;
    const { event } = run.snapshot();
    const { selected, pointed } = player.attention;
    const onBoard = (position: number | null | undefined): position is number =>
      typeof position === "number" && position >= brief.low && position <= brief.high;
    const touched = event ? event.position : track.start;

    const current = run.node(run.focus().current ?? -1)?.position;

    const cause = [run, run.at, selected];
    const changed = cause.findIndex((value, index) => !Object.is(value, this.#followed[index]));
    this.#followed = cause;
    const focus =
      changed < 0
        ? undefined
        : [changed === 2 ? selected : null, touched, event?.from].find(onBoard);
    const cells = brief.high - brief.low + 1;
    if (changed >= 0) this.#scrolled = null;
    const middle =
      focus ??
      (this.#scrolled === null
        ? this.#first + 3
        : brief.low + Math.round(this.#scrolled * (cells - 1)));
    const digits = digitsNear(track, middle);
    const columns = clamp(Math.floor((sideEms - HEAD_EMS) / (0.9 + 0.55 * digits)), 1, cells);
    const travel = cells - columns;
    if (this.#scrolled !== null) {
      this.#first = brief.low + Math.round(this.#scrolled * travel);
    } else if (
      focus !== undefined &&
      (changed === 0 || focus <= this.#first || focus >= this.#first + columns - 1)
    ) {
      this.#first = focus - Math.floor(columns / 2);
    }
    this.#first = clamp(this.#first, brief.low, brief.low + travel);
    if (changed >= 0) this.#pendingScroll = (this.#first - brief.low) / (travel || 1);

    const shown = Array.from({ length: columns }, (_, index) =>
      run.cell(this.#first + index, run.at),
    );
    const unset = brief.rules.unvisited === "zero" ? "0" : "−1";
    const lines: [string, (cell: Cell) => unknown][] = [["dist", (cell) => cell.time ?? unset]];
    if (brief.definition.prints === "time-and-route")
      lines.push(["parent", (cell) => cell.parent ?? "·"]);
    if (brief.definition.prints === "time-and-ways" && run.node(0)?.count) {
      lines.push([
        "count",
        ({ count }) => (count === "overflow" ? pictureTexts[lang].overflow : (count ?? 0)),
      ]);
    }
    const fits = (text: unknown): boolean => String(text).length <= Math.min(digits, SURE_DIGITS);
    const long = !shown.every(
      (cell) => fits(cell.position) && lines.every((line) => fits(line[1](cell))),
    );
    const look = ({ position, time }: Cell): string =>
      classes({
        unset: time === null,
        touched: position === touched,
        source: position === current,
        target: position === track.target,
        pointed: position === pointed,
      });
    const scroll = (scrolled: Event): void => {
      const { scrollLeft, scrollWidth, clientWidth } = scrolled.target as HTMLElement;
      // A bar that is out of date tells nothing. Browsers also move it when the spacer shrinks.
      if (scrollLeft === this.#ownScrollLeft || this.#pendingScroll !== null) return;
      this.#ownScrollLeft = -1;
      this.#scrolled = clamp(scrollLeft / (scrollWidth - clientWidth || 1), 0, 1);
      ui.refresh();
    };
    return html`<div class="cells" tabindex="0" role="group" aria-label=${texts.table} @scroll=${scroll}>
      <table class=${classes({ long })}>
        <tr><th scope="row">x</th>${shown.map((cell) => html`<th scope="col" class=${look(cell)} data-position=${cell.position}>${cell.position}</th>`)}</tr>
        ${lines.map(([name, value]) => html`<tr><th scope="row">${name}</th>${shown.map((cell) => html`<td class=${look(cell)} data-position=${cell.position}>${value(cell)}</td>`)}</tr>`)}
      </table>
      <div .style=${`height:1px;width:calc(100% + ${Math.min(LONGEST_SPACER, travel * PIXELS_PER_CELL)}px)`}></div>
    </div>`;
  }

  /** Moves the scroll bar to match. It forces a layout, so it is left until the panel is drawn. */
  settle(root: ParentNode): void {
    if (this.#pendingScroll === null) return;
    const now = performance.now();
    clearTimeout(this.#resting);
    if (now - this.#settledAt > REST_MS) this.#moveScrollBar(root);
    else this.#resting = window.setTimeout(() => this.#moveScrollBar(root), REST_MS);
    this.#settledAt = now;
  }

  #moveScrollBar(root: ParentNode): void {
    const scroller = root.querySelector(".cells");
    if (!scroller || this.#pendingScroll === null) return;
    scroller.scrollLeft = this.#pendingScroll * (scroller.scrollWidth - scroller.clientWidth);
    this.#ownScrollLeft = scroller.scrollLeft;
    this.#pendingScroll = null;
  }
}

/** The longest number that the cells around a position will ever hold, so that columns do not twitch. */
function digitsNear({ run, brief }: Track, middle: number): number {
  const { prints } = brief.definition;
  const numbers = [-9, -1, 0, 1, 9].flatMap((away) => {
    const { position, time, count, parent } = run.cell(
      clamp(middle + away, brief.low, brief.high),
      run.length,
    );
    return [
      position,
      time,
      prints === "time-and-ways" ? count : null,
      prints === "time-and-route" ? parent : null,
    ];
  });
  return Math.max(2, ...numbers.map((number) => String(number ?? "").length));
}
