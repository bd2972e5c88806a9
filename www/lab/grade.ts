// Marks the outputs that a learner pasted for a set of cases.
import { faultError } from "../engine/fault.ts";
import { accepts, brief } from "../engine/index.ts";
import type { Definition } from "../engine/types.ts";
import type { Case } from "./cases.ts";
import { printsAs, suspectsOn } from "./diagnose.ts";
import { outputLines, respell } from "./outputs.ts";

export interface Grades {
  /** One for each output given, in the order of the cases. */
  marks: { output: string; right: boolean }[];
  /** Outputs beyond the last case. */
  extra: number;
  /** The mistakes that explain the most, and whether they explain everything. */
  likely: string[];
  exact: boolean;
  /** Every time is right, so what is wrong is a route. */
  onlyRoutes: boolean;
}

/** Cuts pasted text into one output a run, whether or not it kept its line breaks. */
export function splitOutputs(text: string, definition: Definition): string[] {
  const lines = outputLines(text);
  const take = (count: number): string[] => {
    const words = lines[0]?.splice(0, count) ?? [];
    if (!lines[0]?.length) lines.shift();
    return words;
  };
  const outputs: string[] = [];
  while (lines.length) {
    const sameLine = lines[0]?.length !== 1;
    const words = take(1);
    const answered = words[0] !== "-1" && words[0] !== "limit";
    if (answered && definition.prints === "time-and-ways") words.push(...take(1));
    // A wrong program's route may have any length, so a line of its own is trusted over its time.
    if (answered && definition.prints === "time-and-route")
      words.push(...take(sameLine ? Number(words[0]) + 1 : Number.POSITIVE_INFINITY));
    outputs.push(respell(words, definition));
  }
  return outputs;
}

export async function grade(problem: string, cases: Case[], text: string): Promise<Grades> {
  const { definition } = brief({ problem });
  const outputs = splitOutputs(text, definition);
  if (!outputs.length) throw faultError("output-empty", "output");
  const scores = suspectsOn(definition).map(({ id }) => ({ id, explained: 0, contradicted: 0 }));
  const marks: Grades["marks"] = [];
  for (const [index, { input, wrong }] of cases.slice(0, outputs.length).entries()) {
    const output = outputs[index] ?? "";
    const right = await accepts({ problem, input }, output);
    marks.push({ output, right });
    for (const score of scores) {
      const fits = right
        ? !wrong.has(score.id)
        : await printsAs({ problem, input }, score.id, output);
      if (!fits) score.contradicted++;
      else if (!right) score.explained++;
    }
  }
  const suspects = scores.filter(
    ({ explained, contradicted }) => explained > 0 && explained >= contradicted,
  );
  const fewest = Math.min(...suspects.map(({ contradicted }) => contradicted));
  const likely = suspects.filter(({ contradicted }) => contradicted === fewest).map(({ id }) => id);
  const timeIn = (output = ""): string | undefined => output.split("\n")[0];
  const onlyRoutes =
    definition.prints === "time-and-route" &&
    marks.every(({ output }, index) => timeIn(output) === timeIn(cases[index]?.expected));
  return { marks, extra: outputs.length - marks.length, likely, exact: fewest === 0, onlyRoutes };
}
