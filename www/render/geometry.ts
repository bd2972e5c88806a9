// Measures that the canvas and the SVG must share to look the same.
import { controlPoint, type Line, type Point } from "../scene/shapes.ts";

export const DASH = [4, 3];

/** From the middle of a digit to its baseline, in ems. Fonts disagree on where "middle" is. */
export const TEXT_DROP = 0.36;

/** The stroke stops inside the arrowhead, or its square end would blunt the tip. */
export function lineParts(line: Line): { control: Point; end: Point; head: Point[] } {
  const control = controlPoint(line);
  const { x2, y2, head = 0 } = line;
  const dx = x2 - control.x;
  const dy = y2 - control.y;
  const length = Math.hypot(dx, dy);
  if (!head || length < 1) return { control, end: { x: x2, y: y2 }, head: [] };
  const at = (back: number, aside: number): Point => ({
    x: x2 + ((dy * aside - dx * back) * head) / length,
    y: y2 - ((dx * aside + dy * back) * head) / length,
  });
  return { control, end: at(0.8, 0), head: [at(0, 0), at(1, 0.45), at(1, -0.45)] };
}
