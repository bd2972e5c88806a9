// <hide-and-seek>: attributes in, methods and events out.
import { publicError } from "../api/errors.ts";
import { faultError } from "../engine/fault.ts";
import { loadEngine } from "../engine/index.ts";
import { exportFigure } from "../export/figure.ts";
import { withExportJob } from "../export/job.ts";
import { NAMES, type Name, readMoment, UNITS } from "../player/options.ts";
import { Player } from "../player/player.ts";
import type { At, HideAndSeekElement, Unit } from "../public.d.ts";
import { watchProse } from "./prose.ts";
import { Screen } from "./screen.ts";

type Exporting = Parameters<HideAndSeekElement["exportFigure"]>[0];

const insides = new WeakMap<Element, { player: Player; screen: Screen }>();

/** For the pages of this project, which are built from the element and bundled with it. */
export function insidesOf(element: Element): { player: Player; screen: Screen } {
  const found = insides.get(element);
  if (!found) throw new Error("Not a <hide-and-seek> element");
  return found;
}

/** Does nothing without a DOM, or if the script has been included before. */
export function defineElement(): void {
  if (typeof document === "undefined" || customElements.get("hide-and-seek")) return;
  // Compiled while the page is laid out. If that is blocked, each figure says so when it wakes.
  loadEngine().catch(() => {});

  class HideAndSeek extends HTMLElement {
    static observedAttributes = NAMES;
    #player = new Player();
    #screen = new Screen(this, this.#player);

    constructor() {
      super();
      insides.set(this, { player: this.#player, screen: this.#screen });
      this.#player.listen((change, detail) => {
        if (detail) this.dispatchEvent(new CustomEvent(change, { detail, bubbles: true }));
      });
    }

    attributeChangedCallback(name: Name, _before: string | null, value: string | null): void {
      this.#player.configure({ [name]: value ?? undefined });
    }

    connectedCallback(): void {
      this.#screen.connect();
      if (this.id) queueMicrotask(watchProse);
    }

    disconnectedCallback(): void {
      this.#screen.disconnect();
      // A move within the page reconnects at once, and need not search again.
      queueMicrotask(() => this.#player.afterwards(() => this.isConnected || this.#player.sleep()));
    }

    get ready(): Promise<void> {
      // Attributes set just after this is read count too, so it looks again once it is its turn.
      const loaded = (): Promise<void> =>
        new Promise((resolve) => this.#player.whenLoaded(resolve));
      return loaded()
        .then(loaded)
        .then(() => this.#screen.flush());
    }

    play(): void {
      this.#player.play();
    }

    pause(): void {
      this.#player.afterwards(() => this.#player.pause());
    }

    step(unit: Unit = "edge", count = 1): void {
      if (!UNITS.includes(unit)) throw this.#badArgument("unit", unit);
      if (Math.trunc(count) !== count) throw this.#badArgument("count", count);
      this.#player.step(unit, count);
    }

    seek(at: At): void {
      const moment =
        typeof at === "number" && !Number.isNaN(at)
          ? { step: Math.max(0, Math.floor(at)) }
          : readMoment(String(at).trim());
      if (!moment) throw this.#badArgument("at", at);
      this.#player.seek(moment);
    }

    exportFigure({ format, signal, onProgress }: Exporting = { format: "png" }): Promise<Blob> {
      // In its turn among the other calls, so that it saves the step that they leave.
      const saved = new Promise<Blob>((resolve) =>
        this.#player.whenLoaded(() => {
          this.#screen.flush();
          const { lang, palette } = this.#screen;
          resolve(
            withExportJob(this.#player, { lang, palette, signal, onProgress }, (job) =>
              exportFigure(job, format),
            ),
          );
        }),
      );
      return saved.catch((error) => Promise.reject(publicError(error, this.#screen.lang)));
    }

    #badArgument(name: string, value: unknown): Error {
      return publicError(faultError("bad-option", name, String(value)), this.#screen.lang);
    }
  }
  customElements.define("hide-and-seek", HideAndSeek);
}
