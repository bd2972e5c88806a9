// The public functions. They need no DOM.
import { carrying, faultError, faultOf } from "../engine/fault.ts";
import { answer, brief, hunt, loadEngine, record } from "../engine/index.ts";
import type { Request, Run } from "../engine/types.ts";
import { ambientLanguage, type Language } from "../i18n/language.ts";
import { diagnosis } from "../lab/diagnose.ts";
import { type Display, displayOf, requestOf, settingsFromObject } from "../player/options.ts";
import { stepOf } from "../player/session.ts";
import type { Counterexample, Options, Search, Solution, Symptom } from "../public.d.ts";
import { publicError, worded } from "./errors.ts";

async function withOptions<Result>(
  options: unknown,
  action: (request: Request, display: Display, lang: Language) => Promise<Result>,
): Promise<Result> {
  let lang = ambientLanguage();
  try {
    const settings = settingsFromObject(options);
    const { display, fault } = displayOf(settings);
    lang = display.lang ?? lang;
    if (fault) throw carrying(fault);
    await loadEngine();
    return await action(requestOf(settings), display, lang);
  } catch (error) {
    throw publicError(error, lang);
  }
}

export function solve(options: Options = {}): Promise<Solution> {
  return withOptions(options, async (request) => {
    const { status, time, path, ways, output } = await answer(request);
    const counted = ways === null || ways === "overflow" ? ways : BigInt(ways);
    return { status, time, path: status === "found" ? path : null, ways: counted, output };
  });
}

export function createSearch(options: Options = {}): Promise<Search> {
  return withOptions(options, async (request, display, lang) => {
    const run = await record(request);
    run.seek(stepOf(run, display.at));
    return searchOver(run, lang);
  });
}

export function findCounterexample(options: Options = {}): Promise<Counterexample | null> {
  return withOptions(options, async (request) => (await hunt(withAnyInput(request), false)).found);
}

export function diagnose(symptom: Symptom): Promise<string[]> {
  return withOptions(
    symptom,
    async (request) => (await diagnosis(request, String(symptom?.output ?? ""))).mistakes,
  );
}

/** A hunt picks its own inputs, so the sample need not lie in a custom range. */
function withAnyInput(request: Request): Request {
  try {
    brief(request);
    return request;
  } catch (error) {
    const { code, limit } = faultOf(error);
    if (request.input !== undefined || (code !== "below-minimum" && code !== "above-maximum"))
      throw error;
    return { ...request, input: `${limit} ${limit}` };
  }
}

/** Keeps the run's many other methods out of the public interface. */
function searchOver(recorded: Run, lang: Language): Search {
  let alive: Run | null = recorded;
  const use = <Result>(action: (run: Run) => Result): Result =>
    worded(lang, () => {
      if (!alive) throw faultError("freed");
      return action(alive);
    });
  return {
    length: recorded.length,
    [Symbol.iterator]() {
      const events = { next: () => use((run) => run.next()), [Symbol.iterator]: () => events };
      return events;
    },
    *layers() {
      for (let row = 0; ; row++) {
        const layer = use((run) => run.layer(row));
        if (!layer) return;
        yield { time: layer[0], positions: layer[1] };
      }
    },
    step: (unit, count = 1) => use((run) => run.step(String(unit), Number(count))),
    seek: (step) => use((run) => run.seek(Number(step))),
    snapshot: () => use((run) => run.snapshot()),
    free() {
      alive?.free();
      alive = null;
    },
  };
}
