// The only door to the generated bindings. Everything but `loadEngine` needs the engine loaded.
import { catalogue, Recording, Solving } from "../../pkg/engine.js";
import { isLoaded } from "./load.ts";
import { type Watch, workInSlices } from "./slices.ts";
import type { Answer, Catalogue, Definition, Request, Run } from "./types.ts";

export { brief } from "../../pkg/engine.js";
export { loadEngine } from "./load.ts";

let known: Catalogue | undefined;

/** The problems, `custom` last. Empty until the engine is loaded. */
export function definitions(): Definition[] {
  if (isLoaded()) known ??= catalogue();
  return known?.problems ?? [];
}

/** Runs a search and keeps every step of it. Progress is the number of positions reached. */
export async function record(request: Request, watch?: Watch<number>): Promise<Run> {
  const recording = new Recording(request);
  try {
    await workInSlices(recording, () => recording.reached(), watch);
  } catch (error) {
    recording.free();
    throw error;
  }
  return recording.finish();
}

/** Runs a search for its answer alone. */
export async function answer(request: Request): Promise<Answer & { path: number[] }> {
  const solving = new Solving(request);
  try {
    await workInSlices(solving, () => undefined);
    return { ...solving.answer(), path: Array.from(solving.path()) };
  } finally {
    solving.free();
  }
}
