// Measures that the canvas and the SVG must share to look the same.
import { controlPoint, type Line } from "../scene/shapes.ts";

type Point = [number, number];

export const DASH = [4, 3];

/** From the middle of a digit to its baseline, in ems. Fonts disagree on where "middle" is. */
export const TEXT_DROP = 0.36;

/** The stroke stops inside the arrowhead, or its square end would blunt the tip. */
export function lineParts(line: Line): { control: Point; end: Point; head: Point[] } {
  const control = controlPoint(line);
  const { x2, y2, head = 0 } = line;
  const length = Math.hypot(x2 - control[0], y2 - control[1]);
  if (!head || length < 1) return { control, end: [x2, y2], head: [] };
  const [ux, uy] = [((x2 - control[0]) / length) * head, ((y2 - control[1]) / length) * head];
  const at = (back: number, aside: number): Point => [
    x2 - ux * back + uy * aside,
    y2 - uy * back - ux * aside,
  ];
  return { control, end: at(0.8, 0), head: [at(0, 0), at(1, 0.45), at(1, -0.45)] };
}
