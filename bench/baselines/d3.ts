// The tree as d3-hierarchy lays it out, in SVG.
import { stratify, tree } from "d3-hierarchy";
import { select } from "d3-selection";
import { bfs, drawn } from "./search.ts";

export function draw(start: number, target: number): void {
  const found = bfs(start, target);
  const root = stratify<number>()
    .id(String)
    .parentId((position) => (position === start ? null : String(found.parent[position])))(
    drawn(found, target),
  );
  const laid = tree<number>().size([1200, 640])(root);
  const plane = select("body").append("svg").attr("width", 1280).attr("height", 700).append("g");
  plane
    .selectAll("path")
    .data(laid.links())
    .join("path")
    .attr("stroke", "#999")
    .attr("d", ({ source, target }) => `M${source.x} ${source.y}L${target.x} ${target.y}`);
  const nodes = plane
    .selectAll("g")
    .data(laid.descendants())
    .join("g")
    .attr("transform", ({ x, y }) => `translate(${x} ${y})`);
  nodes.append("circle").attr("r", 12).attr("fill", "#cde");
  nodes.append("text").text(({ data }) => data);
}
