// Draws edges between placed nodes, and labels as many as can be read.
import type { Paint } from "./palette.ts";
import {
  type Curve,
  clamp,
  grown,
  type Label,
  type Line,
  label,
  overlap,
  pill,
  pointOn,
  type Rect,
  type Shape,
} from "./shapes.ts";

export type Role = "lit" | "now" | "refused" | "trail" | "tree" | "tie" | "rejected";

export interface Edge {
  key: string;
  /** The key of the box that it leaves. */
  origin: string;
  from: Rect;
  /** Nothing for a move that leads off the board; `leftward` then says which way. */
  to: Rect | null;
  leftward?: boolean;
  role: Role;
  text: string;
  bend: number;
  dashed?: boolean;
}

/** In order of importance: earlier roles are drawn on top and labelled first. */
const STYLES: Record<Role, [stroke: Paint, weight: number, text: Paint]> = {
  now: ["accent", 2.5, "accent"],
  refused: ["rejected", 2, "rejected"],
  lit: ["route", 2.5, "route"],
  trail: ["accent", 1.5, "muted"],
  tree: ["edge", 1.2, "muted"],
  tie: ["accent", 1.2, "accent"],
  rejected: ["rejected", 1, "rejected"],
};
const ROLES = Object.keys(STYLES);

/** Where a line towards (dx, dy) leaves a pill. It never leaves sideways, or it would hit a neighbour. */
function port(rect: Rect, dx: number, dy: number, clearance: number): [number, number] {
  const steepest = Math.abs(dy) > 2.2 * rect.h ? 1.5 : 0.5;
  const lean = clamp(dx / Math.abs(dy), -steepest, steepest);
  const radius = (rect.h / 2 + clearance) / Math.hypot(lean, 1);
  const slide = ((rect.w - rect.h) / 2) * clamp(lean, -1, 1);
  return [rect.x + slide + lean * radius, rect.y + Math.sign(dy) * radius];
}

function curveOf({ from, to, bend, leftward }: Edge): Curve {
  if (!to) {
    const side = leftward ? -1 : 1;
    const [x1, y1] = port(from, side * 99, 99, 0);
    return { x1, y1, x2: x1 + side * from.h * 0.5, y2: y1 + from.h * 0.3, bend: 0 };
  }
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (dx === 0 && dy === 0) {
    const x = from.x - from.w / 2;
    return {
      x1: x + 2,
      y1: from.y + from.h / 4,
      x2: x + 1,
      y2: from.y - from.h / 4,
      bend: from.h * 0.4,
    };
  }
  if (dy === 0) {
    const side = Math.sign(dx);
    const [x1, x2] = [from.x + (side * from.w) / 2, to.x - side * (to.w / 2 + 1)];
    if (!bend) return { x1, y1: from.y, x2, y2: to.y, bend };
    // Over the nodes in between, or under them on the way back.
    const y = from.y - (side * from.h) / 2;
    return {
      x1: from.x + side * 4,
      y1: y,
      x2: to.x - side * 4,
      y2: y,
      bend: Math.min(from.h * 0.45, 6 + Math.abs(dx) / 12),
    };
  }
  const swing = bend * 2.5 * Math.sign(dy);
  const [x1, y1] = port(from, dx + swing, dy, 0);
  const [x2, y2] = port(to, swing - dx, -dy, 1.5);
  return { x1, y1, x2, y2, bend };
}

interface EdgeLook {
  /** What labels must keep clear of. */
  taken: Rect[];
  bounds: Rect;
  font: number;
}

type Point = [x: number, y: number];

/** The places to try for a label that is `wide` by `tall`, best first. */
function labelSpots(edge: Edge, curve: Curve, wide: number, tall: number, alone: boolean): Point[] {
  const [x, y] = pointOn(curve, 0.5);
  const aside = wide / 2 + 3;
  const [across, drop] = [Math.abs(curve.x2 - curve.x1), Math.abs(curve.y2 - curve.y1)];
  if (!edge.to) return [[curve.x2 + (edge.leftward ? -aside : aside), curve.y2 + tall / 2]];
  if (edge.to === edge.from) return [[x - aside, y]];
  if (!drop && !curve.bend) {
    return [tall / 2 + 4, edge.from.h / 2, edge.from.h / 2 + tall * 0.7].map((lift) => [
      x,
      y - lift,
    ]);
  }
  const plain = edge.role === "tree";
  // Nobody could tell which of a fan of nearly level edges a label belongs to.
  if (plain && drop && drop < 30 && across > 5 * drop) return [];
  // A label would hide a short edge, so it stands beside it, if it cannot be taken for a sibling's.
  const short = Math.hypot(across, drop) < 2.5 * tall;
  const on = short ? [] : [0.46, 0.6, 0.34, 0.7, 0.26].map((t) => pointOn(curve, t));
  const outward = (curve.x2 < curve.x1 - 2 ? -1 : 1) * (aside + across / 6);
  return plain && !alone ? on : [...on, [x + outward, y], [x - outward, y]];
}

function placeLabel(edge: Edge, curve: Curve, look: EdgeLook, alone: boolean): Label | undefined {
  const { taken, bounds, font } = look;
  const [, weight, fill] = STYLES[edge.role];
  const probe = label(`${edge.key}t`, edge.text, 0, 0, {
    size: font,
    fill,
    bold: weight >= 2,
    from: edge.origin,
  });
  const inside = (rect: Rect): boolean =>
    Math.abs(rect.x - bounds.x) <= (bounds.w - rect.w) / 2 &&
    Math.abs(rect.y - bounds.y) <= (bounds.h - rect.h) / 2;
  return labelSpots(edge, curve, probe.w, font, alone)
    .map(([x, y]) => ({ ...probe, x, y }))
    .find((spot) => inside(spot) && !taken.some((other) => overlap(grown(spot, 1), other)));
}

export function edgeShapes(edges: Edge[], look: EdgeLook): Shape[] {
  const lines: Line[] = [];
  const labels: Shape[] = [];
  for (const edge of edges.sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))) {
    const curve = curveOf(edge);
    const [stroke, weight] = STYLES[edge.role];
    const { key, origin: from, dashed } = edge;
    const drop = Math.abs(curve.y2 - curve.y1);
    const cramped = drop > 0 && drop < 18 && edge.to && edge.to !== edge.from;
    const head = cramped ? 0 : 5 + weight * 1.6;
    const alpha = edge.role === "rejected" ? 0.6 : 1;
    lines.push({ type: "line", key, from, ...curve, stroke, weight, dashed, head, alpha });
    if (!edge.text || cramped) continue;
    const alone = !edges.some((other) => other !== edge && other.origin === from);
    const text = placeLabel(edge, curve, look, alone);
    if (!text) continue;
    look.taken.push(text);
    labels.push(
      pill(`${key}b`, { ...text, h: text.h + 2 }, { from, fill: "surface", radius: 4 }),
      text,
    );
  }
  return [...lines.reverse(), ...labels];
}
