// One canvas: keeps its scene, animates between scenes, and answers the pointer.
import { html, type TemplateResult } from "lit-html";
import type { Language } from "../i18n/language.ts";
import type { Player } from "../player/player.ts";
import type { Track } from "../player/session.ts";
import { sceneOf } from "../scene/index.ts";
import { type Camera, panned, project, zoomed } from "../scene/line/camera.ts";
import type { Palette } from "../scene/palette.ts";
import { overlap, type Scene, type Spot } from "../scene/shapes.ts";
import { tween } from "../scene/tween.ts";
import type { View } from "../scene/view.ts";
import { Outline } from "./panels/outline.ts";
import { Surface } from "./surface.ts";
import type { Ui } from "./ui.ts";
import { when } from "./widgets.ts";

const GLIDE_MS = 320;
/** When steps come faster than this, gliding would only blur them. */
const RAPID_MS = 110;

export class Stage {
  #surface: Surface;
  #player: Player;
  #refresh: () => void;
  #outline = new Outline();
  #track: Track | undefined;
  #lang: Language = "en";
  #camera: Camera | null = null;
  #size = { width: 0, height: 0 };
  /** What the scene was made from: the things that cut to a new scene, then those that glide. */
  #causes: unknown[] = [];
  #scene: Scene | null = null;
  #shown: Scene | null = null;
  #glide: { at: (progress: number) => Scene; since: number } | null = null;
  #changedAt = 0;

  constructor(player: Player, refresh: () => void) {
    this.#player = player;
    this.#refresh = refresh;
    this.#surface = new Surface({
      movable: () => player.display.view === "line",
      hover: (at) => this.#hover(at && this.#spotAt(...at)),
      tap: (x, y) => {
        const { position = null, opens = null } = this.#spotAt(x, y) ?? {};
        const again = position === player.attention.selected;
        if (position === null)
          player.attend(opens ? { opened: opens } : { selected: null, opened: null });
        else player.attend({ selected: again ? null : position });
      },
      pan: (dx, dy) => this.pan(dx, dy),
      zoom: (factor, x, y) => this.zoom(factor, x, y),
    });
  }

  get frame(): HTMLElement {
    return this.#surface.frame;
  }

  get #view(): View {
    const { display, attention } = this.#player;
    return {
      ...this.#size,
      ...attention,
      lang: this.#lang,
      edges: display.edges,
      route: display.route - 1,
      camera: this.#camera,
      rows: this.#player.session?.sharedRows,
    };
  }

  render(ui: Ui, track: Track | undefined): TemplateResult {
    if (track !== this.#track) this.#camera = null;
    this.#track = track;
    this.#lang = ui.lang;
    this.#surface.canvas.ariaLabel = track
      ? ui.texts.picture(track.brief.start, track.brief.target)
      : "…";
    return html`<div class="stage">${this.frame}${when(this.#player.attention.opened, () => html`<button class="refold" @click=${() => this.#player.attend({ opened: null })}>${ui.texts.refold}</button>`)}${when(track, () => track && this.#outline.render(ui, track, this.#view))}</div>`;
  }

  get width(): number {
    return this.#size.width;
  }

  measure(): void {
    if (this.frame.clientWidth !== this.width) this.#refresh();
    this.#size = { width: this.frame.clientWidth, height: this.frame.clientHeight };
  }

  pan(dx: number, dy: number): void {
    if (this.#track) this.#aim(panned(project(this.#track, this.#view), dx, dy));
  }

  /** With no factor, returns to the first view. With no place, zooms in on what the step is about. */
  zoom(factor: number | null, x?: number, y?: number): void {
    const track = this.#track;
    if (!track || factor === null) {
      this.#aim(null);
      return;
    }
    const plot = project(track, this.#view);
    const node = this.#subjectNode(track);
    const [nodeX, nodeY] = node ? [plot.x(node.position), plot.y(node.time)] : [-1, -1];
    const visible =
      nodeX > plot.left && nodeX < plot.right && nodeY > plot.top && nodeY < plot.bottom;
    const [midX, midY] = visible ? [nodeX, nodeY] : [this.#size.width / 2, this.#size.height / 2];
    this.#aim(zoomed(track, this.#view, factor, x ?? midX, y ?? midY));
  }

  /** Draws if anything has changed, and returns whether it is still gliding. */
  draw(now: number, palette: Palette, animate: boolean): boolean {
    const track = this.#track;
    const { width, height } = this.#size;
    if (!track || width < 1 || height < 1) return false;
    const { display, attention } = this.#player;
    const cuts = [track, display.view, this.#lang, width, palette, devicePixelRatio, this.#camera];
    const causes = [
      ...cuts,
      track.run.at,
      attention.selected,
      attention.opened,
      display.edges,
      display.route,
      height,
      attention.pointed,
    ];
    const changed = causes.findIndex((cause, index) => !Object.is(cause, this.#causes[index]));
    if (changed < 0 && !this.#glide) return false;
    if (changed >= 0) {
      if (changed === cuts.length || changed === cuts.length + 1)
        this.#follow(track, changed > cuts.length);
      causes[cuts.length - 1] = this.#camera;
      const onlyPointing = changed === causes.length - 1;
      const glides = onlyPointing
        ? this.#glide
        : animate && changed >= cuts.length && now - this.#changedAt > RAPID_MS;
      this.#scene = sceneOf(display.view, track, this.#view);
      this.#glide =
        glides && this.#shown ? { at: tween(this.#shown, this.#scene), since: now } : null;
      this.#causes = causes;
      if (!onlyPointing) this.#changedAt = now;
    }
    const progress = this.#glide ? (now - this.#glide.since + 16) / GLIDE_MS : 1;
    if (progress >= 1) this.#glide = null;
    this.#shown = this.#glide?.at(progress) ?? this.#scene;
    if (this.#shown) this.#surface.show(this.#shown, palette);
    return this.#glide !== null;
  }

  #subjectNode({ run }: Track): { position: number; time: number } | null {
    const { selected } = this.#player.attention;
    const { current, target } = run.focus();
    return run.node(
      (selected === null ? undefined : run.nodeAt(selected)) ?? current ?? target ?? 0,
    );
  }

  /** Brings the current or the picked node back into a number line that has been moved off it. */
  #follow(track: Track, picked: boolean): void {
    const { display, playing, attention } = this.#player;
    if (
      display.view !== "line" ||
      (picked ? attention.selected === null : playing || !this.#camera)
    )
      return;
    const plot = project(track, this.#view);
    const node = this.#subjectNode(track);
    if (!node) return;
    const [x, y] = [plot.x(node.position), plot.y(node.time)];
    if (x < plot.left || x > plot.right || y < plot.top || y > plot.bottom)
      this.#camera = { ...node, scale: plot.scale };
  }

  #aim(camera: Camera | null): void {
    this.#camera = camera;
    this.#refresh();
  }

  #spotAt(x: number, y: number): Spot | undefined {
    return this.#scene?.spots.find((spot) => overlap(spot, { x, y, w: 6, h: 6 }));
  }

  #hover(spot: Spot | undefined | null): void {
    this.#surface.canvas.style.cursor = spot ? "pointer" : "";
    const pointed = spot?.position ?? null;
    if (pointed !== this.#player.attention.pointed) this.#player.attend({ pointed });
  }
}
