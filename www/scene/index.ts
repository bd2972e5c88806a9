import { lineScene } from "./line/index.ts";
import type { Scene } from "./shapes.ts";
import { treeScene } from "./tree/index.ts";
import type { Subject, View } from "./view.ts";

export function sceneOf(kind: "tree" | "line", subject: Subject, view: View): Scene {
  return (kind === "line" ? lineScene : treeScene)(subject, view);
}
