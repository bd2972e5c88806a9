import { GROWTH_HEIGHT, growthShapes } from "./growth.ts";
import { lineScene } from "./line/index.ts";
import type { Scene } from "./shapes.ts";
import { treeScene } from "./tree/index.ts";
import type { Subject, View } from "./view.ts";

export function sceneOf(kind: "tree" | "line", subject: Subject, view: View): Scene {
  if (kind === "line") return lineScene(subject, view);
  if (subject.answer.status !== "limit") return treeScene(subject, view);
  const tree = treeScene(subject, { ...view, height: view.height - GROWTH_HEIGHT });
  return { ...tree, height: view.height, shapes: [...tree.shapes, ...growthShapes(subject, view)] };
}
