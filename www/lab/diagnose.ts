// From a wrong output to the mistakes that print it.
import { accepts, answer, brief, library } from "../engine/index.ts";
import type { Definition, Mistake, Request } from "../engine/types.ts";
import { readOutput } from "./outputs.ts";

/** The classic mistakes on a problem. Printing a route adds none, so 13913 has those of 1697. */
export function mistakesOn({ id }: Definition): Mistake[] {
  return library().mistakes.filter(({ problem }) => problem === (id === "13913" ? "1697" : id));
}

/** Those, and the slips in bounds and input that are listed under 1697 but spoil its variants too. */
export function suspectsOn(definition: Definition): Mistake[] {
  const own = mistakesOn(definition);
  const anywhere = library().mistakes.filter(({ choices }) => /^(bounds|ends):/.test(choices));
  return own.length ? [...new Set([...own, ...anywhere])] : [];
}

/** Whether a mistake's program prints `output`. A route is free to differ where the time does not. */
export async function printsAs(right: Request, mistake: string, output: string): Promise<boolean> {
  const own = (await answer({ ...right, mistake })).output;
  if (own === output) return true;
  const sameTime = own.split("\n")[0] === output.split("\n")[0];
  if (!sameTime || brief(right).definition.prints !== "time-and-route") return false;
  return (await answer(right)).output.split("\n")[0] !== own.split("\n")[0];
}

export interface Diagnosis {
  /** The output, as it was understood. */
  output: string;
  right: boolean;
  mistakes: string[];
}

export async function diagnosis(
  { problem, input, moves, range }: Request,
  printed: string,
  candidates = mistakesOn,
): Promise<Diagnosis> {
  const { definition } = brief({ problem, input, moves, range });
  const request = { problem: definition.id, input, moves, range };
  const output = readOutput(printed, definition);
  const right = await accepts(request, output);
  const mistakes: string[] = [];
  for (const { id } of right ? [] : candidates(definition)) {
    if (await printsAs(request, id, output)) mistakes.push(id);
  }
  return { output, right, mistakes };
}
