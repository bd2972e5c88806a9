// A plot of the queue's length, for a program that blows up.
import { pictureTexts } from "../i18n/picture.ts";
import { label, type Shape } from "./shapes.ts";
import type { Subject, View } from "./view.ts";

export const GROWTH_HEIGHT = 76;
const BAR = 3;

/** Fills the bottom of the view with one bar for each stretch of steps so far. */
export function growthShapes({ run }: Subject, { width, height, lang }: View): Shape[] {
  const [left, right, top, bottom] = [16, width - 16, height - GROWTH_HEIGHT + 22, height - 6];
  const { peak, pushes } = run.totals(run.length);
  const bars = Math.floor((right - left) / BAR);
  const rects: number[] = [];
  for (let bar = 0; bar <= ((bars - 1) * run.at) / run.length; bar++) {
    const { queued } = run.totals(Math.round((bar * run.length) / (bars - 1)));
    const tall = Math.max(1, (queued / peak) * (bottom - top));
    rects.push(left + bar * BAR, bottom - tall, BAR, tall);
  }
  const text = pictureTexts[lang].growth(run.totals(run.at).queued, pushes);
  return [
    {
      type: "line",
      key: "growth-floor",
      x1: left,
      x2: right,
      y1: bottom,
      y2: bottom,
      bend: 0,
      stroke: "edge",
      weight: 1,
    },
    { type: "marks", key: "growth", fill: "rejected", alpha: 0.75, rects },
    label("growth-text", text, left, top - 10, { flush: true, fill: "rejected" }),
  ];
}
