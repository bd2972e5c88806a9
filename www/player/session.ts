// The searches behind one figure: one, or two that move in step.
import { accepts, answer, brief, loadEngine, record } from "../engine/index.ts";
import type { Watch } from "../engine/slices.ts";
import type { Cause, Request, Run, Unit } from "../engine/types.ts";
import type { Subject } from "../scene/view.ts";
import type { Display, Moment } from "./options.ts";

export interface Track extends Subject {
  /** As the program sees them. One that swaps its input has them the other way round from `brief`. */
  start: number;
  target: number;
  /** The right output, if this run's is wrong. */
  expected: string | null;
}

interface Opening extends Watch<number> {
  /** Called once success is certain, so that old and new searches need not be in memory together. */
  makeRoom?: () => void;
}

export function stepOf(run: Run, moment: Moment): number {
  if (moment === "cause") return run.length;
  return "time" in moment ? run.stepAtTime(moment.time) : Math.min(moment.step, run.length);
}

/** Nothing if `output` is right, or if a right program would be past the limits. */
async function correction(request: Request, output: string): Promise<string | null> {
  const fixed = { ...request, fixed: "" };
  try {
    return (await accepts(fixed, output)) ? null : (await answer(fixed)).output;
  } catch {
    return null;
  }
}

export class Session {
  readonly request: Request;
  readonly compare: Display["compare"];
  /** Where the first run goes wrong, when the second is its fix. */
  readonly cause: Cause | null;
  readonly tracks: [Track] | [Track, Track];
  /** The run whose steps are the figure's. */
  readonly lead: Run;

  static async open(
    request: Request,
    compare: Display["compare"],
    opening: Opening = {},
  ): Promise<Session> {
    await loadEngine();
    opening.signal?.throwIfAborted();
    const track = async (options: Request): Promise<Track> => {
      const run = await record(options, opening);
      const [start, target] = [run.node(0)?.position ?? 0, run.event(run.length)?.position ?? 0];
      const made = { run, start, target, brief: brief(options), answer: run.answer() };
      return {
        ...made,
        expected: made.brief.sound ? null : await correction(options, made.answer.output),
      };
    };
    if (brief(request).small) opening.makeRoom?.();
    const first = await track(request);
    if (!compare) return new Session(request, compare, [first]);
    try {
      const { input, moves, range, stop } = request;
      const problem = first.brief.definition.id;
      const other =
        compare === "right"
          ? { ...request, fixed: "" }
          : { problem, input, moves, range, stop, algorithm: compare };
      return new Session(request, compare, [first, await track(other)]);
    } catch (error) {
      first.run.free();
      throw error;
    }
  }

  private constructor(request: Request, compare: Display["compare"], tracks: Session["tracks"]) {
    this.request = request;
    this.tracks = tracks;
    const [{ run }, other] = tracks;
    this.compare = compare;
    this.cause = other && compare === "right" ? run.cause(other.run) : null;
    this.lead = other && !this.cause && other.run.length > run.length ? other.run : run;
  }

  get step(): number {
    return this.lead.at;
  }

  get length(): number {
    return this.lead.length;
  }

  /** For two runs side by side, while both are short, the rows that both leave room for. */
  get sharedRows(): number | undefined {
    if (this.tracks.length < 2) return undefined;
    const outlines = this.tracks.map(({ run }) => run.outline());
    const most = Math.max(...outlines.map(({ planned }) => planned));
    // A run that goes on for many rows often goes wrong in its first few.
    return most <= 8 ? most : outlines.every(({ rows }) => rows <= 4) ? 4 : undefined;
  }

  stepOf(moment: Moment): number {
    return moment === "cause" && this.cause ? this.cause.step : stepOf(this.lead, moment);
  }

  /** Whole units done at a step, by default the current one. */
  unitsAt(unit: Unit, step = this.step): number {
    return this.lead.unitsDone(unit, step);
  }

  seek(step: number): void {
    for (const { run } of this.tracks)
      run.seek(run === this.lead ? step : this.#matching(step, run));
  }

  /**
   * Two right runs take one step each, so the quicker is seen to finish first. A wrong run and its
   * fix start together, meet at the decision that parts them, and end together.
   */
  #matching(step: number, other: Run): number {
    if (!this.cause) return step;
    const { step: decision, rightStep } = this.cause;
    if (step >= this.length) return other.length;
    return step < decision
      ? Math.floor((step * rightStep) / decision)
      : rightStep + step - decision;
  }

  stepBy(unit: Unit, count: number): void {
    this.lead.step(unit, count);
    this.seek(this.step);
  }

  free(): void {
    for (const { run } of this.tracks) run.free();
  }
}
