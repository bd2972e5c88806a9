import { execFileSync } from "node:child_process";
import { beforeAll, describe, expect, test } from "vitest";
import { which } from "../../scripts/shell.mjs";
import { printRules } from "../../www/app/lab/choices.ts";
import { answer, brief, library, loadEngine } from "../../www/engine/index.ts";
import { labTexts } from "../../www/i18n/lab.ts";
import { checkSet, tellApart } from "../../www/lab/cases.ts";
import { suspectsOn } from "../../www/lab/diagnose.ts";
import { grade, splitOutputs } from "../../www/lab/grade.ts";
import { readOutput } from "../../www/lab/outputs.ts";
import { diffLines } from "../../www/listings/diff.ts";
import { buildListing } from "../../www/listings/index.ts";
import { verdict } from "../../www/player/comparison.ts";
import { withTrack } from "./support/engine.js";
import { MISTAKES } from "./support/facts.js";

beforeAll(loadEngine);
const definition = (problem) => brief({ problem }).definition;

test.each([
  ["1697", "\ufeff 4 \r\n", "4"],
  ["1697", "예제 출력 1\n４", "4"],
  ["1697", "출력: 4,781초", "4781"],
  ["1697", "4.0", "4"],
  ["1697", "-1", "not found"],
  ["1697", "None", "not found"],
  ["1697", "메모리 초과", "memory limit"],
  ["12851", "4 / 2", "4\n2"],
  ["12851", "4,2", "4\n2"],
  ["13913", "4\n[5, 4, 8, 16, 17]", "4\n5 4 8 16 17"],
  ["13913", "4\n5 -> 4 → 8->16 17", "4\n5 4 8 16 17"],
])("for %s, %j is read as %j", (problem, text, output) => {
  expect(readOutput(text, definition(problem))).toBe(output);
});

test("an output that cannot be read says why", () => {
  const codeOf = (text) => {
    try {
      return readOutput(text, definition("1697"));
    } catch (error) {
      return [error.cause.code, error.cause.text];
    }
  };
  expect([" \n", "4O"].map(codeOf)).toEqual([
    ["output-empty", ""],
    ["not-a-number", "4o"],
  ]);
});

test("outputs are told apart with or without their line breaks", () => {
  expect(splitOutputs("1) 4\n2) -1\nCase #3: 22", definition("1697"))).toEqual([
    "4",
    "not found",
    "22",
  ]);
  expect(splitOutputs("4 2\n2\n1\n", definition("12851"))).toEqual(["4\n2", "2\n1"]);
  expect(splitOutputs("1 1 2 0 7", definition("13913"))).toEqual(["1\n1 2", "0\n7"]);
  expect(splitOutputs("1\n0\n-1\n1\n1 2", definition("13913"))).toEqual([
    "1\n0",
    "not found",
    "1\n1 2",
  ]);
});

describe.each(["1697", "12851", "13549", "13913"])("the check set of %s", (problem) => {
  let cases;
  beforeAll(async () => {
    cases = await checkSet(problem);
  });
  const outputs = async (mistake) =>
    (await Promise.all(cases.map(({ input }) => answer({ problem, input, mistake }))))
      .map(({ output }) => output)
      .join("\n");

  test("is small, and a right program passes it", async () => {
    expect(cases.length).toBeLessThanOrEqual(9);
    const { marks, likely } = await grade(problem, cases, await outputs());
    expect([marks.map(({ right }) => right), likely]).toEqual([cases.map(() => true), []]);
  });

  test("fails every mistake, and names it", async () => {
    for (const { id } of suspectsOn(definition(problem))) {
      const { marks, likely, exact } = await grade(problem, cases, await outputs(id));
      expect([id, marks.some(({ right }) => !right), exact]).toEqual([id, true, true]);
      expect(likely).toContain(id);
    }
  });
});

test("13913 accepts another fastest route, but not a broken one", async () => {
  const cases = [{ input: "5 17", wrong: new Map() }];
  const marks = await Promise.all(
    ["4\n5 10 9 18 17", "4\n5 10 11 18 17", "4\n17 16 8 4 5"].map((text) =>
      grade("13913", cases, text),
    ),
  );
  expect(marks.map(({ marks: [{ right }] }) => right)).toEqual([true, false, false]);
});

test("routes printed backwards are not blamed on a classic mistake", async () => {
  const cases = await checkSet("13913");
  const backwards = cases.map(({ expected }) => {
    const [time, route] = expected.split("\n");
    return `${time}\n${route.split(" ").reverse().join(" ")}`;
  });
  expect(await grade("13913", cases, backwards.join("\n"))).toMatchObject({
    likely: [],
    onlyRoutes: true,
  });
});

test("the input that tells mistakes apart gets different outputs from them", async () => {
  const mistakes = ["drops-ties", "merges-moves"];
  const { input } = await tellApart("12851", mistakes);
  const [a, b] = await Promise.all(mistakes.map((mistake) => answer({ mistake, input })));
  expect(a.output).not.toBe(b.output);
});

test.each(MISTAKES)(
  "%s is a named set of choices, with a cause and a small fix",
  (mistake, problem, input, output, expected) =>
    withTrack(
      { mistake, input },
      (wrong, session) => {
        const rules = printRules(wrong.brief.rules, brief({ problem }).rules);
        expect(brief({ problem, rules }).rules).toEqual(wrong.brief.rules);
        for (const lang of ["ko", "en"]) expect(labTexts[lang].mistakes[mistake]).toBeTruthy();

        const [, fixed] = session.tracks;
        expect(fixed.answer.output).toBe(expected);
        session.seek(session.stepOf("cause"));
        expect([wrong.run.at, fixed.run.at]).toEqual([session.cause.step, session.cause.rightStep]);
        const before = buildListing(wrong.brief, "python", fixed.brief).lines;
        const after = buildListing(fixed.brief, "python", wrong.brief).lines;
        const diff = diffLines(before, after);
        const without = (change) =>
          diff.filter((line) => line.change !== change).map(({ text }) => text);
        expect([without("added"), without("removed")]).toEqual(
          [before, after].map((lines) => lines.map(({ text }) => text)),
        );
        expect(diff.filter((line) => line.change).length).toBeGreaterThan(0);
        expect(diff.filter((line) => line.change).length).toBeLessThanOrEqual(12);
        // Both sides of the diff are programs in their own right.
        const run = (lines) =>
          execFileSync("python3", ["-c", lines.map(({ text }) => text).join("\n")], {
            input,
            encoding: "utf8",
          }).trim();
        if (which("python3")) expect([run(before), run(after)]).toEqual([output, expected]);
      },
      "right",
    ),
);

test("every mistake that the engine knows is in the table of facts", () => {
  expect(library().mistakes.map(({ id }) => id)).toEqual(MISTAKES.map(([id]) => id));
});

test("the cause is told with its real numbers", () =>
  withTrack(
    { mistake: "plus-before-minus", input: "4 6" },
    (_, session) => {
      expect(verdict(session, "en")).toBe(
        "6 was marked at 2 s from 5, so 3 could not reach it at 1 s.",
      );
    },
    "right",
  ));
