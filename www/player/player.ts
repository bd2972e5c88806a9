// Owns a figure's state. Controls ask it for changes; everything that is shown listens to it.
import { type Fault, faultOf } from "../engine/fault.ts";
import type { Unit } from "../engine/types.ts";
import type { Opening } from "../scene/shapes.ts";
import {
  displayOf,
  type Moment,
  NAMES,
  requestOf,
  SEARCH_NAMES,
  type Settings,
} from "./options.ts";
import { pace } from "./pace.ts";
import { Session } from "./session.ts";

/** What the reader is looking into. It is not part of a link. */
export interface Attention {
  selected: number | null;
  pointed: number | null;
  opened: Opening | null;
}

export type Change = "step" | "finish" | "other";

const LOOP_REST_SECONDS = 1.6;
const NO_ATTENTION: Attention = { selected: null, pointed: null, opened: null };

export class Player {
  /** As they were given, good or bad. */
  settings: Settings = {};
  display = displayOf({}).display;
  /** The last good search. It stays while the settings are at fault. */
  session: Session | null = null;
  /** Positions reached by a search that is taking a while. */
  progress: number | null = null;
  playing = false;
  attention = NO_ATTENTION;

  #listeners = new Set<(change: Change) => void>();
  #displayFault: Fault | null = null;
  #searchFault: Fault | null = null;
  #awake = false;
  #settled: Promise<void> = Promise.resolve();
  #loading: AbortController | null = null;
  /** Where the next session opens, if not at `at`. */
  #resumeAt: Moment | null = null;
  #clock: { seconds: number; rest: number; unitsAt: (seconds: number) => number } | null = null;

  get fault(): Fault | null {
    return this.#searchFault ?? this.#displayFault;
  }

  get loading(): boolean {
    return this.#loading !== null;
  }

  /** Whether `at` is the start of a range to play, and not just where the figure opens. */
  get ranged(): boolean {
    const { session, display } = this;
    return display.loop || (!!session && session.stepOf(display.until) < session.length);
  }

  /** The settings that reproduce the picture as it stands. */
  get shown(): Settings {
    if (!this.session) return this.settings;
    const searchless = Object.fromEntries(SEARCH_NAMES.map((name) => [name, undefined]));
    const { step, length } = this.session;
    const at = step === 0 ? "start" : step === length ? "end" : String(step);
    return { ...this.settings, ...searchless, ...this.session.request, at };
  }

  /** What `at` should be in a link. In a range it is the range's start; `3s` stays `3s` while it is true. */
  get linkedAt(): string | undefined {
    const { session, display } = this;
    const named = !session || this.ranged || session.stepOf(display.at) === session.step;
    return named ? this.settings.at : this.shown.at;
  }

  listen(listener: (change: Change) => void): void {
    this.#listeners.add(listener);
  }

  /** Changes some settings; `undefined` restores a default. */
  configure(patch: Settings): void {
    const before = this.settings;
    this.settings = { ...before, ...patch };
    ({ display: this.display, fault: this.#displayFault } = displayOf(this.settings));
    this.#clock = null;
    if ("autoplay" in patch) this.playing = this.display.autoplay;
    const differs = [...SEARCH_NAMES, "compare" as const].some(
      (name) => before[name] !== this.settings[name],
    );
    if (differs || "at" in patch) this.#resumeAt = null;
    if (differs) this.#load();
    else if ("at" in patch && !this.#loading) this.#moveTo(this.display.at);
    this.#tell("other");
  }

  /** Replaces all the settings. */
  reset(settings: Settings): void {
    this.configure(Object.fromEntries(NAMES.map((name) => [name, settings[name]])));
  }

  /** Starts searching. Until then a figure costs nothing. */
  wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    this.#load();
  }

  /** Gives back the engine's memory. `wake` returns to the same step. */
  sleep(): void {
    if (this.session && !this.#loading) this.#resumeAt = { step: this.session.step };
    this.#awake = false;
    this.#loading?.abort();
    this.#loading = this.progress = null;
    this.#replaceSession(null);
  }

  /** Resolves when the session matches the settings, or they have been refused. */
  async loaded(): Promise<void> {
    this.wake();
    while (this.#loading) await this.#settled;
  }

  /** Runs now if the search is there, and otherwise when it is. */
  whenLoaded(action: () => void): void {
    this.wake();
    if (this.#loading) void this.loaded().then(action);
    else action();
  }

  attend(patch: Partial<Attention>): void {
    this.attention = { ...this.attention, ...patch };
    this.#tell("other");
  }

  play(): void {
    if (!this.session) return;
    const { first, last } = this.range;
    if (this.session.step >= last) this.#moveTo({ step: first });
    this.playing = true;
    this.#clock = null;
    this.#tell("other");
  }

  pause(): void {
    this.playing = false;
    this.#tell("other");
  }

  seek(moment: Moment): void {
    this.pause();
    this.#moveTo(moment);
  }

  step(unit: Unit, count: number): void {
    this.pause();
    this.#move((session) => session.stepBy(unit, count));
  }

  /** Plays on for some seconds of real time. */
  advance(elapsed: number): void {
    const { session } = this;
    if (!session || !this.playing || this.#loading) return;
    const { unit, speed, loop } = this.display;
    const { first, last } = this.range;
    const [from, until] = [session.unitsAt(unit, first), session.unitsAt(unit, last)];
    // Half a unit's head start, so that pressing play is answered promptly.
    this.#clock ??= {
      seconds: 0,
      rest: 0,
      unitsAt: pace(unit, until - from, Math.max(0, session.unitsAt(unit) - from) + 0.5),
    };
    const clock = this.#clock;
    if (session.step < last) {
      clock.seconds += elapsed * speed;
      const units = Math.min(until + 1, from + Math.floor(clock.unitsAt(clock.seconds)));
      const step = Math.min(last, session.lead.mark(unit, units));
      if (step >= last && !loop) this.playing = false;
      if (step > session.step) this.#moveTo({ step });
    } else if (loop) {
      clock.rest += elapsed;
      if (clock.rest >= LOOP_REST_SECONDS) this.play();
    } else {
      this.pause();
    }
  }

  /** The steps that playback covers. */
  get range(): { first: number; last: number } {
    const { session } = this;
    if (!session) return { first: 0, last: 0 };
    const [at, last] = [session.stepOf(this.display.at), session.stepOf(this.display.until)];
    return { first: this.ranged && at < last ? at : 0, last };
  }

  #moveTo(moment: Moment): void {
    this.#move((session) => session.seek(session.stepOf(moment)));
  }

  #move(action: (session: Session) => void): void {
    const { session } = this;
    if (!session) return;
    const before = session.step;
    action(session);
    const { step } = session;
    if (step === before) return;
    this.attention = { ...this.attention, opened: null };
    const finished = step === session.length || step === this.range.last;
    this.#tell("step");
    if (finished) this.#tell("finish");
  }

  #load(): void {
    if (!this.#awake) return;
    this.#loading?.abort();
    const loading = new AbortController();
    this.#loading = loading;
    this.#settled = this.#open(loading.signal).finally(() => {
      if (this.#loading !== loading) return;
      this.#loading = this.progress = this.#clock = null;
      this.#tell("other");
    });
  }

  async #open(signal: AbortSignal): Promise<void> {
    try {
      const session = await Session.open(requestOf(this.settings), this.display.compare, {
        signal,
        makeRoom: () => this.#replaceSession(null),
        onProgress: (reached) => {
          this.progress = reached;
          this.#tell("other");
        },
      });
      if (signal.aborted) return session.free();
      session.seek(session.stepOf(this.#resumeAt ?? this.display.at));
      this.#replaceSession(session);
      this.#searchFault = null;
    } catch (error) {
      if (signal.aborted) return;
      this.#searchFault = faultOf(error);
      this.playing = false;
    }
  }

  #replaceSession(session: Session | null): void {
    this.session?.free();
    this.session = session;
    this.attention = NO_ATTENTION;
    this.#tell("other");
  }

  #tell(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}
