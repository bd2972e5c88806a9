// What a picture is made of. The canvas, SVG, PNG and GIF all draw the same list.
import type { Paint } from "./palette.ts";

interface Keyed {
  /** The same thing has the same key at every step, so that it can be animated. */
  key: string;
  /** The key of the box that it grows out of when it first appears. */
  from?: string;
  alpha?: number;
}

/** Positioned by its centre. */
export interface Rect {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface Box extends Keyed, Rect {
  type: "box";
  radius: number;
  fill?: Paint;
  stroke?: Paint;
  weight?: number;
  dashed?: boolean;
}

export interface Label extends Keyed, Rect {
  type: "label";
  text: string;
  size: number;
  fill: Paint;
  bold: boolean;
  /** Starts at the left of its rectangle, where a centred label would wander with the font. */
  flush?: boolean;
}

/** A quadratic curve whose middle is `bend` pixels to one side of the straight line. */
export interface Curve {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  bend: number;
}

export interface Line extends Keyed, Curve {
  type: "line";
  stroke: Paint;
  weight: number;
  dashed?: boolean;
  /** The length of its arrowhead. */
  head?: number;
}

/** Many small rectangles of one colour: x, y, width and height of each. */
export interface Marks extends Keyed {
  type: "marks";
  fill: Paint;
  rects: number[];
}

/** A whole scene set into a larger picture, with its top left corner at (left, top). */
export interface Group extends Keyed {
  type: "group";
  left: number;
  top: number;
  scene: Scene;
}

export type Shape = Box | Label | Line | Marks | Group;

/** Something folded away that a click reveals: nodes of a row from `rank` on, or rows from `row` on. */
export interface Opening {
  row: number;
  rank: number | null;
}

/** A place that answers to the pointer. */
export interface Spot extends Rect {
  position?: number;
  opens?: Opening;
}

export interface Scene {
  width: number;
  height: number;
  shapes: Shape[];
  spots: Spot[];
}

export const SMALLEST_TEXT = 12;

function emsOf(char: string): number {
  if (char >= "0" && char <= "9") return 0.6;
  if (char > "\u2e7f" || "←→…".includes(char)) return 1;
  if (" ,.:il·".includes(char)) return 0.3;
  return (char >= "A" && char <= "Z") || "mw×÷≈".includes(char) ? 0.85 : 0.6;
}

/** A little more than the fonts in use need. Fixed widths let a layout be tested without a browser. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (let at = 0; at < text.length; at++) ems += emsOf(text.charAt(at));
  return Math.ceil(ems * size);
}

export function label(
  key: string,
  text: string,
  x: number,
  y: number,
  more: Partial<Label> = {},
): Label {
  const size = more.size ?? SMALLEST_TEXT;
  const w = textWidth(text, size);
  const centre = more.flush ? x + w / 2 : x;
  return {
    type: "label",
    key,
    text,
    x: centre,
    y,
    w,
    h: size,
    size,
    fill: "muted",
    bold: false,
    ...more,
  };
}

export function pill(key: string, { x, y, w, h }: Rect, more: Partial<Box>): Box {
  return { type: "box", key, x, y, w, h, radius: h / 2, ...more };
}

export function group(scene: Scene, left: number, top: number): Group {
  return { type: "group", key: `group${left},${top}`, left, top, scene };
}

export function grown({ x, y, w, h }: Rect, by: number): Rect {
  return { x, y, w: w + 2 * by, h: h + 2 * by };
}

/** `b` may have round corners. */
export function overlap(a: Rect, b: Rect & { radius?: number }): boolean {
  const { radius = 0 } = b;
  const dx = Math.abs(a.x - b.x) - (a.w + b.w) / 2 + radius;
  const dy = Math.abs(a.y - b.y) - (a.h + b.h) / 2 + radius;
  return dx < radius && dy < radius && Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) <= radius;
}

export function clamp(value: number, least: number, greatest: number): number {
  return Math.max(least, Math.min(greatest, value));
}

export function controlPoint({ x1, y1, x2, y2, bend }: Curve): [number, number] {
  const push = (2 * bend) / (Math.hypot(x2 - x1, y2 - y1) || 1);
  return [(x1 + x2) / 2 + (y2 - y1) * push, (y1 + y2) / 2 - (x2 - x1) * push];
}

export function pointOn(curve: Curve, t: number): [number, number] {
  const [cx, cy] = controlPoint(curve);
  const mix = (a: number, control: number, b: number): number =>
    (1 - t) ** 2 * a + 2 * t * (1 - t) * control + t ** 2 * b;
  return [mix(curve.x1, cx, curve.x2), mix(curve.y1, cy, curve.y2)];
}
