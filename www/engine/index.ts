// The only door to the generated bindings. Everything but `loadEngine` needs the engine loaded.
import { catalogue, Hunting, Recording, Solving } from "../../pkg/engine.js";
import { isLoaded } from "./load.ts";
import { type Watch, workInSlices } from "./slices.ts";
import type { Answer, Catalogue, Findings, Request, Run } from "./types.ts";

export { brief } from "../../pkg/engine.js";
export { loadEngine } from "./load.ts";

let known: Catalogue | undefined;

/** The problems, `custom` last, and the classic mistakes. Empty until the engine is loaded. */
export function library(): Catalogue {
  if (isLoaded()) known ??= catalogue();
  return known ?? { problems: [], mistakes: [] };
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

async function solved<Result>(
  request: Request,
  read: (solving: Solving) => Result,
): Promise<Result> {
  const solving = new Solving(request);
  try {
    await workInSlices(solving, () => undefined);
    return read(solving);
  } finally {
    solving.free();
  }
}

/** Runs a search for its answer alone. */
export function answer(request: Request): Promise<Answer & { path: number[] }> {
  return solved(request, (solving) => ({ ...solving.answer(), path: Array.from(solving.path()) }));
}

/** Whether the judge would take `output` in place of this program's own. */
export function accepts(request: Request, output: string): Promise<boolean> {
  return solved(request, (solving) => solving.accepts(output));
}

/** Looks for an input on which a program is wrong. */
export async function hunt(
  request: Request,
  thorough: boolean,
  watch?: Watch<Findings>,
): Promise<Findings> {
  const hunting = new Hunting(request, thorough);
  try {
    await workInSlices(hunting, () => hunting.findings(), watch);
    return hunting.findings();
  } finally {
    hunting.free();
  }
}
