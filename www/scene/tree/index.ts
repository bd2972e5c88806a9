import { type Edge, edgeShapes } from "../edges.ts";
import { linksOf } from "../links.ts";
import { nodeKey, nodeShapes } from "../nodes.ts";
import type { Scene, Shape } from "../shapes.ts";
import { type Cast, castOf, type Subject, type View } from "../view.ts";
import { furnitureOf } from "./bands.ts";
import { type Layout, layOutTree } from "./layout.ts";

export interface TreeScene extends Scene {
  layout: Layout;
}

/** The search as a tree that gains a row a second. */
export function treeScene(subject: Subject, view: View): TreeScene {
  const cast = castOf(subject, view);
  const layout = layOutTree(subject, view, cast);
  const { frame } = layout.plan;
  const lit = cast.lit ? layout.hopsOf(cast.lit) : [];
  const trail = cast.current ? layout.hopsOf({ end: cast.current, choice: 0 }) : [];
  const { under, over, spots, beyond } = furnitureOf(
    subject,
    view,
    cast,
    layout,
    cast.lit ? lit : trail,
  );

  const onRoute = new Set(lit.map((hop) => hop.node));
  const nodes: Shape[] = [];
  for (const { node, x, y, w, h } of layout.nodes.values()) {
    nodes.push(...nodeShapes(node, { x, y, w, h }, frame, cast, view, onRoute.has(node.id)));
    spots.push({ x, y, w, h, position: node.position });
  }

  const { width, height } = view;
  const links = [
    ...linksOf(subject, view, cast, layout.nodes, { lit, trail }, beyond),
    ...ascent(cast, layout),
  ];
  for (const edge of links) {
    const passesRows = Math.abs((edge.to?.y ?? edge.from.y) - edge.from.y) > 1.5 * frame.pitch;
    // Where most edges are too short for a label, labelling the odd one would only puzzle.
    const mute = !frame.labelled && !passesRows && edge.to && edge.to.y !== edge.from.y;
    edge.passesRows = passesRows && edge.text !== "";
    if (mute) edge.text = "";
  }
  const edges = edgeShapes(links, {
    taken: [...over, ...nodes].filter((shape) => shape.type === "box" || shape.type === "label"),
    bounds: { x: width / 2, y: height / 2, w: width, h: height },
    font: frame.smallFont,
    dense: !frame.labelled,
  });
  return { width, height, shapes: [...under, ...edges, ...over, ...nodes], spots, layout };
}

/** At the step that improves a time, an arrow from the node's old place to its new one. */
function ascent({ attempt, touched }: Cast, { nodes }: Layout): Edge[] {
  const [from, to] = [nodes.get(touched?.replaces ?? -1), nodes.get(touched?.id ?? -1)];
  if (attempt?.kind !== "improve" || !from || !to) return [];
  return [
    {
      key: "ascent",
      origin: nodeKey(from.node.id),
      from,
      to,
      role: "now",
      text: "",
      bend: 0,
      dashed: true,
    },
  ];
}
