// The number line's rulers: positions along the top, seconds down the side.
import { pictureTexts } from "../../i18n/picture.ts";
import { label, pill, type Shape, SMALLEST_TEXT, textWidth } from "../shapes.ts";
import type { Subject, View } from "../view.ts";
import type { Projection } from "./camera.ts";

/** Multiples of 1, 2 or 5 times a power of ten between two values, at least `least` apart. */
function ticks(from: number, to: number, least: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  const step = [1, 2, 5, 10].map((digit) => digit * power).find((size) => size >= least) ?? power;
  const first = Math.ceil(from / step);
  return Array.from(
    { length: Math.floor(to / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
}

export function axesOf(
  { brief }: Subject,
  view: View,
  plot: Projection,
): { grid: Shape[]; rulers: Shape[] } {
  const { left, right, top, bottom } = plot;
  const grid: Shape[] = [];
  // The rulers' backing also hides whatever has been panned out of the plot.
  const rulers: Shape[] = [
    pill(
      "ruler-top",
      { x: view.width / 2, y: top / 2 - 2, w: view.width, h: top - 4 },
      { radius: 0, fill: "surface" },
    ),
    pill(
      "ruler-side",
      { x: left / 2, y: view.height / 2, w: left, h: view.height },
      { radius: 0, fill: "surface" },
    ),
  ];
  const rule = (key: string, x1: number, y1: number, x2: number, y2: number): void => {
    grid.push({
      type: "line",
      key,
      x1,
      y1,
      x2,
      y2,
      bend: 0,
      stroke: "border",
      weight: 1,
      alpha: 0.6,
    });
  };

  const [from, to] = [
    Math.max(brief.low, plot.positionAt(left)),
    Math.min(brief.high, plot.positionAt(right)),
  ];
  const widest = Math.max(
    ...[from, to].map((end) => textWidth(String(Math.round(end)), SMALLEST_TEXT)),
  );
  for (const position of ticks(from, to, (widest + 14) / plot.scale)) {
    const text = label(`p${position}`, String(position), plot.x(position), top / 2);
    rule(`v${position}`, text.x, top - 4, text.x, bottom);
    if (text.x + text.w / 2 <= view.width) rulers.push(text);
  }
  const times = [
    Math.max(0, plot.timeAt(top + 4)),
    Math.min(plot.lastTime, plot.timeAt(bottom - 4)),
  ] as const;
  for (const time of ticks(...times, (plot.pitch >= 16 ? 16 : 32) / plot.pitch)) {
    const y = plot.y(time);
    rule(`t${time}`, left, y, right, y);
    rulers.push(
      label(`h${time}`, pictureTexts[view.lang].heading(time), 12, y, { bold: true, flush: true }),
    );
  }
  return { grid, rulers };
}
