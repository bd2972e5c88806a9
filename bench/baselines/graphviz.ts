// The tree as Graphviz draws it.
import { instance } from "@viz-js/viz";
import { bfs, drawn } from "./search.ts";

export async function draw(start: number, target: number): Promise<void> {
  const found = bfs(start, target);
  const edges = drawn(found, target)
    .slice(1)
    .map((position) => `${found.parent[position]} -> ${position}`);
  document.body.append((await instance()).renderSVGElement(`digraph { ${edges.join("; ")} }`));
}
