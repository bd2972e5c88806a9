// What a program needs, in any language.
import type { Brief } from "../engine/types.ts";

export type Plan = ReturnType<typeof planFor>;

export const INT_LIMIT = 2 ** 31;
const LARGEST_ARRAY = 2e6;
/** Paid on each of the engine's five million pushes, this cost still sums to an `int`. */
const LARGEST_INT_COST = 400;

/** These can step one either way, so only a missing end of the board hides the target. */
const WALKS_BOTH_WAYS = ["1697", "12851", "13549", "13913", "lc2998"];
const SOLVABLE_AS_STATED = ["1463", "cf520b"];

function alwaysArrives({ definition: { id }, rules: { bounds, ends } }: Brief): boolean {
  return WALKS_BOTH_WAYS.includes(id)
    ? bounds === "exact" || bounds === "capped"
    : SOLVABLE_AS_STATED.includes(id) && bounds === "exact" && ends === "as-given";
}

export function planFor(brief: Brief, partner = brief) {
  const { definition, rules, moves, low } = brief;
  const fields = definition.fields.map(([name]) => name.toLowerCase());
  const start = definition.start.toLowerCase();
  const givenTarget = definition.target.toLowerCase();
  const target = fields.includes(givenTarget) ? givenTarget : "k";
  const [current, next] = fields.includes("x") ? ["cur", "nxt"] : ["x", "nx"];
  const swaps = rules.ends === "sorted";

  // Where the input sets the board's top, the types must suit every input.
  const topField = definition.fields.find(([name]) => name === definition.board[1]);
  const topName = topField?.[0].toLowerCase() ?? "MAX";
  const farthest = Math.max(-low, Number(topField?.[2] ?? brief.high));
  const constants: [name: string, value: number][] = [];
  if (low < 0) constants.push(["MIN", low]);
  if (!topField) constants.push(["MAX", brief.high]);

  const heap = rules.frontier === "heap";
  const recordsOnPush = rules.mark === "push" || rules.mark === "compare";
  // A program that overwrites a dist of 0 behaves differently if its entries carry their times.
  const timed = queuesTimes(brief) || (queuesTimes(partner) && rules.unvisited !== "zero");
  const keepsRoute = definition.prints === "time-and-route";

  /** The values in one entry of the frontier. A heap sorts by the first two. */
  const entry = (time: string, order: string, position: string, parent: string) => [
    ...(timed ? [time] : []),
    ...(heap ? [order] : []),
    position,
    ...(keepsRoute && !recordsOnPush ? [parent] : []),
  ];

  return {
    brief,
    fields,
    constants,
    start,
    target,
    givenTarget,
    current,
    next,
    swaps,
    /** A start that is also the top of the board has become the target after a swap. */
    top: swaps && topName === start ? target : topName,
    farthest,
    /** Whether numbers take 64 bits, and `dist` is a hash map. */
    wide:
      low < 0 ||
      farthest > LARGEST_ARRAY ||
      moves.some(
        ({ times, plus, cost }) =>
          cost > LARGEST_INT_COST || farthest * Math.abs(times) + Math.abs(plus) >= INT_LIMIT,
      ),
    /** Whether each move is listed with its own cost. */
    weighted: new Set(moves.map(({ cost }) => cost)).size > 1,
    heap,
    stack: rules.frontier === "stack",
    zeroIsUnvisited: rules.unvisited === "zero",
    recordsOnPush,
    timed,
    keepsRoute,
    countsWays: definition.prints === "time-and-ways",
    mayMissTarget: !alwaysArrives(brief) || !alwaysArrives(partner),
    entry,
    /** The variables that a popped entry is unpacked into. */
    popped: entry("t", "_", current, "prev"),
  };
}

function queuesTimes({ rules }: Brief): boolean {
  return rules.frontier === "heap" || rules.mark !== "push";
}
