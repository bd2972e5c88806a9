// Picks inputs that catch mistakes, and inputs that tell them apart. Only the site uses this.
import { accepts, answer, brief, hunt } from "../engine/index.ts";
import { breathe } from "../engine/slices.ts";
import { suspectsOn } from "./diagnose.ts";

export interface Case {
  input: string;
  expected: string;
  /** What each mistake prints, for those that get it wrong. */
  wrong: Map<string, string>;
}

async function caseOf(problem: string, input: string, mistakes: string[]): Promise<Case> {
  await breathe();
  const wrong = new Map<string, string>();
  for (const mistake of mistakes) {
    const { output } = await answer({ problem, input, mistake });
    if (!(await accepts({ problem, input }, output))) wrong.set(mistake, output);
  }
  return { input, expected: (await answer({ problem, input })).output, wrong };
}

/** How many groups the cases split the mistakes into. Programs may differ in their routes, so those do not count. */
function groups(problem: string, cases: Case[], mistakes: string[]): number {
  const visible = (output = ""): string =>
    problem === "13913" ? (output.split("\n")[0] ?? "") : output;
  return new Set(mistakes.map((id) => cases.map(({ wrong }) => visible(wrong.get(id))).join("|")))
    .size;
}

const SMALL = 16;
const AT_THE_EDGES = ["0 99999", "0 100000", "50000 99999"];

function* candidates(): Generator<string> {
  for (let size = 0; size <= SMALL; size++) {
    for (let other = 0; other < size; other++) yield `${other} ${size}`;
    for (let other = 0; other <= size; other++) yield `${size} ${other}`;
  }
  yield* AT_THE_EDGES;
}

/** The first input that best tells the mistakes apart, beyond what `known` cases do; nothing if none helps. */
export async function tellApart(
  problem: string,
  mistakes: string[],
  known: Case[] = [],
): Promise<Case | null> {
  let best: Case | null = null;
  let most = groups(problem, known, mistakes);
  for (const input of candidates()) {
    if (most === mistakes.length) break;
    const candidate = await caseOf(problem, input, mistakes);
    const count = groups(problem, [...known, candidate], mistakes);
    if (count > most) [best, most] = [candidate, count];
  }
  return best;
}

/** The largest input there is: a program with no visited check passes every small one. */
const STRESS = "0 100000";

/** The sample, then as few inputs as a greedy choice needs for every mistake to fail one, in its own way. */
export async function checkSet(problem: string): Promise<Case[]> {
  const { definition } = brief({ problem });
  const mistakes = suspectsOn(definition).map(({ id }) => id);
  const pool: Case[] = [];
  for (const mistake of mistakes) {
    const { found } = await hunt({ problem, mistake }, false);
    if (found) pool.push(await caseOf(problem, found.input, mistakes));
  }
  const chosen = [
    await caseOf(problem, definition.sample, mistakes),
    await caseOf(problem, STRESS, mistakes),
  ];
  const catches = ({ wrong }: Case): number =>
    [...wrong.keys()].filter((id) => !chosen.some((other) => other.wrong.has(id))).length;
  for (;;) {
    const [best] = pool.toSorted((a, b) => catches(b) - catches(a));
    const next = best && catches(best) ? best : await tellApart(problem, mistakes, chosen);
    if (!next) return chosen;
    chosen.splice(-1, 0, next);
  }
}
