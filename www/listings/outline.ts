// The one program behind every listing. It follows src/search/machine.rs step for step.
import type { Dialect } from "./dialect.ts";
import { join, onlyFor, verbatim, type Writer, writerFor } from "./lines.ts";
import { moveLoop } from "./moves.ts";
import type { Plan } from "./plan.ts";
import type { Line, Tag } from "./types.ts";

export function outline(plan: Plan, dialect: Dialect): Line[] {
  const writer = writerFor(plan, dialect);
  const { say, block, clause, literal } = writer;
  const { start, target, givenTarget } = plan;
  const unseen = stopsOnSight(plan) ? ` && ${targetMissing(plan, writer)}` : "";
  const body = join(
    say(dialect.readInput),
    target !== givenTarget && say(dialect.variable(target, givenTarget, mutableIf(plan.swaps))),
    plan.swaps && writer.branches([`${start} > ${target}`, say(dialect.swapEnds)]),
    tables(plan, dialect, writer),
    verbatim(""),
    begin(plan, dialect, writer),
    block(
      clause("while", dialect.hasEntries + unseen),
      join(
        pop(plan, dialect, writer),
        moveLoop(plan, dialect, writer, visit(plan, dialect, writer)),
      ),
    ),
    report(plan, dialect, writer),
  );
  return dialect.file(
    body,
    plan.constants.map(([name, value]) => [name, literal(value)]),
  );
}

const mutableIf = (changes: boolean) => (changes ? "counter" : undefined);

const stopsOnSight = (plan: Plan) => plan.brief.rules.stop === "sight";

/** Where 0 means unvisited, `dist` cannot tell a target reached in no time from a missed one. */
const needsFlag = (plan: Plan) =>
  plan.zeroIsUnvisited && (plan.mayMissTarget || stopsOnSight(plan));

const targetMissing = (plan: Plan, writer: Writer) =>
  needsFlag(plan) ? "!found" : writer.unvisited(plan.target);

function tables(plan: Plan, { array, map, variable }: Dialect, { say }: Writer): Line[] {
  // Without a `count` table the ways are the target's pops; one that stops on sight has seen one.
  const ways = variable("ways", stopsOnSight(plan) ? "1" : "0", mutableIf(!stopsOnSight(plan)));
  return join(
    say(plan.wide ? map.declare : array("dist", plan.zeroIsUnvisited ? 0 : -1)),
    plan.countsWays && say(plan.recordsOnPush ? array("count", 0) : ways),
    plan.keepsRoute && say(array("parent", 0)),
  );
}

function begin(plan: Plan, dialect: Dialect, { say, sayIf, setDist, zero }: Writer): Line[] {
  const { start, target, recordsOnPush } = plan;
  const record = setDist(start, zero);
  const startsOnTarget = `${start} == ${target}`;
  return join(
    needsFlag(plan) && say(dialect.variable("found", startsOnTarget, "flag")),
    plan.heap && say(dialect.variable("order", zero, "counter")),
    recordsOnPush
      ? say(record, "start")
      : stopsOnSight(plan) && sayIf(startsOnTarget, record, "start"),
    recordsOnPush && plan.countsWays && say(`count[${start}] = 1`, "start"),
    say(dialect.frontier(plan.entry("0", "order", start, "-1")), "start"),
  );
}

function pop(plan: Plan, dialect: Dialect, writer: Writer): Line[] {
  const { say, sayIf, dist } = writer;
  const { current, target, recordsOnPush } = plan;
  const { mark, stop } = plan.brief.rules;
  const countsPops = plan.countsWays && !recordsOnPush && !stopsOnSight(plan);
  const atTarget = `${current} == ${target}`;
  const best = dist(target);
  const pastTarget = `${best} != ${plan.zeroIsUnvisited ? 0 : -1} && t > ${best}`;
  const record = join(
    say(writer.setDist(current, "t"), "pop"),
    plan.keepsRoute && say(`parent[${current}] = prev`, "pop"),
  );
  return join(
    say(dialect.pop, "pop"),
    mark === "compare" && sayIf(`t > ${dist(current)}`, "continue", "stale"),
    !recordsOnPush && writer.branches([writer.unvisited(current), record, ["pop"]]),
    countsPops && sayIf(`${atTarget} && t == ${best}`, "ways += 1", "pop"),
    stop === "target" && sayIf(countsPops ? pastTarget : atTarget, "break", "arrive"),
  );
}

/** What happens to a destination that is on the board. */
function visit(plan: Plan, dialect: Dialect, writer: Writer): Line[] {
  const { say, branches, dist } = writer;
  const { current, next, timed, recordsOnPush } = plan;
  const { moves, rules } = plan.brief;
  const cost = plan.weighted ? "cost" : moves[0]?.cost;
  const arrival = `${timed ? "t" : dist(current)} + ${cost}`;
  const time = timed ? "nt" : arrival;
  const compares = rules.mark === "compare";
  const keepsCounts = plan.countsWays && recordsOnPush;
  const tags: Tag[] = compares ? ["discover", "improve"] : ["discover"];

  const record = [writer.setDist(next, time)];
  if (keepsCounts) record.push(`count[${next}] = count[${current}]`);
  if (plan.keepsRoute) record.push(`parent[${next}] = ${current}`);

  const push = (toFront: boolean) =>
    say(dialect.push(plan.entry(time, "order", next, current), toFront), ...tags);
  const free = rules.order.filter((index) => moves[index]?.cost === 0);
  const paid = rules.order.filter((index) => !free.includes(index));
  const usesFront = rules.frontier === "deque" && free.length > 0;
  const sighting = join(
    needsFlag(plan) && say("found = true"),
    stopsOnSight(plan) && join(!recordsOnPush && say(record, "arrive"), say("break", "arrive")),
  );
  const accept = join(
    recordsOnPush && say(record, ...tags),
    plan.heap && say("order += 1", ...tags),
    usesFront && plan.weighted
      ? branches(["cost == 0", onlyFor(free, push(true))], ["", onlyFor(paid, push(false))])
      : push(usesFront),
    sighting.length > 0 &&
      branches([`${next} == ${plan.target}`, sighting, stopsOnSight(plan) ? ["arrive"] : []]),
  );

  const isNew = writer.unvisited(next) + (compares ? ` || nt < ${dist(next)}` : "");
  const tie = say(`count[${next}] += ${rules.ties === "add-one" ? 1 : `count[${current}]`}`, "tie");
  return join(
    timed && say(dialect.variable("nt", arrival)),
    rules.mark === "never"
      ? accept
      : branches(
          [isNew, accept, ["seen"]],
          keepsCounts && rules.ties !== "drop" && [`${dist(next)} == ${time}`, tie, ["seen"]],
        ),
  );
}

function report(plan: Plan, { print, printRoute }: Dialect, writer: Writer): Line[] {
  const { prints, unreachable } = plan.brief.definition;
  const minusOne = unreachable === "-1";
  // An array that starts at -1 already holds that verdict.
  const tableSaysSo = minusOne && prints === "time" && !plan.wide && !plan.zeroIsUnvisited;
  const tags: Tag[] = tableSaysSo ? ["done", "missed"] : ["done"];
  const done = (code: string | string[]) => writer.say(code, ...tags);
  const answer = join(
    done(print(writer.dist(plan.target) + (prints === "time-plus-one" ? " + 1" : ""))),
    plan.countsWays && done(print(plan.recordsOnPush ? `count[${plan.target}]` : "ways")),
    plan.keepsRoute && done(printRoute),
  );
  if (!plan.mayMissTarget || tableSaysSo) return answer;
  return writer.branches(
    [
      targetMissing(plan, writer),
      writer.say(print(minusOne ? "-1" : `"${unreachable}"`), "missed"),
      ["missed"],
    ],
    ["", answer],
  );
}
