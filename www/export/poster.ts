// A finished picture of one step: the scene, with a title above and the step in words below.
import { figureTexts } from "../i18n/figure.ts";
import type { Language } from "../i18n/language.ts";
import { pictureTexts } from "../i18n/picture.ts";
import { outputs, trackName, trackTotals, verdict } from "../player/comparison.ts";
import { completeRows, narrate, plainText, summarize } from "../player/narrate.ts";
import type { Display } from "../player/options.ts";
import { abridged } from "../player/output.ts";
import { problemName } from "../player/problems.ts";
import type { Session, Track } from "../player/session.ts";
import { GROWTH_HEIGHT } from "../scene/growth.ts";
import { sceneOf } from "../scene/index.ts";
import {
  clamp,
  group,
  type Label,
  label,
  pill,
  type Scene,
  type Shape,
  textWidth,
} from "../scene/shapes.ts";

export interface PosterStyle {
  display: Display;
  lang: Language;
  /** A picture of a whole second, captioned with its summary, and not of one step. */
  calm?: boolean;
  /** It ends below the last row so far, where one of a series leaves room for the rest. */
  cropped?: boolean;
  /** One of several on a sheet, which has the title. */
  onSheet?: boolean;
  /** Small print, such as that frames were sampled. */
  note?: string;
  width?: number;
}

const PAD = 16;
const LINE = 21;

export function posterTitle({ tracks: [{ brief }] }: Session, lang: Language): string {
  const { definition, labels, moves } = brief;
  const priced = moves.some(({ cost }) => cost !== 1);
  const withCost = (move: string, index: number): string =>
    priced ? `${move} (${figureTexts[lang].seconds(moves[index]?.cost ?? 1)})` : move;
  const custom = definition.id === "custom";
  // A reader cannot know the moves and the board that the author chose.
  const chosen = custom || definition.moves.includes("{");
  return [
    `${brief.start} → ${brief.target}`,
    ...(custom ? [] : [problemName(definition, lang)]),
    ...(chosen ? [labels.map(withCost).join(", "), `${brief.low}..${brief.high}`] : []),
  ].join(" · ");
}

/** Tall enough for every row of a search like `0 100000`; a deeper one folds. */
function bodyHeight({ run, answer }: Track, { view }: Display): number {
  const rows = run.outline().planned;
  if (view === "line") return clamp(rows * 26 + 70, 380, 720);
  const growth = answer.status === "limit" ? GROWTH_HEIGHT : 0;
  return growth + 16 + (rows > 32 ? 560 : rows * clamp(700 / rows, 32, 88));
}

function wrapped(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else if (word) lines.push(word);
  }
  return lines;
}

/** Adds lines of text from `top` down, and returns their height. */
function paragraph(
  into: Shape[],
  text: string,
  top: number,
  width: number,
  style: Partial<Label>,
): number {
  const lines = wrapped(text, style.size ?? 12, width - 2 * PAD);
  for (const [index, line] of lines.entries()) {
    into.push(
      label(`text${into.length}`, line, PAD, top + (index + 0.5) * LINE, { flush: true, ...style }),
    );
  }
  return lines.length * LINE;
}

function pane(
  session: Session,
  track: Track,
  style: PosterStyle,
  width: number,
  height: number,
): Scene {
  const { display, lang, calm } = style;
  const done = track.run.at === track.run.length;
  const shapes: Shape[] = [];
  let top = 0;
  if (session.tracks.length > 1) {
    top += paragraph(shapes, trackName(session, track, lang), top, width, {
      size: 14,
      bold: true,
      fill: "text",
    });
    top += paragraph(shapes, trackTotals(track, lang), top, width, {});
  }
  const view = {
    width: width - PAD,
    height,
    lang,
    edges: display.edges,
    route: display.route - 1,
    rows: session.sharedRows,
    still: true,
    calm,
    upTo: calm && !done ? completeRows(track.run, track.run.outline().rows) || 1 : undefined,
  };
  const body = sceneOf(display.view, track, view);
  const bottoms = body.shapes.map((shape) =>
    shape.type === "box" ? shape.y + shape.h / 2 + 12 : 0,
  );
  const shown =
    style.cropped && display.view === "tree" && track.answer.status !== "limit"
      ? Math.min(height, Math.max(...bottoms))
      : height;
  shapes.push(group({ ...body, height: shown }, PAD / 2, top));
  top += shown + 2;

  const output = done ? abridged(track.answer.output, width / 22).split("\n") : [];
  const name = pictureTexts[lang].output;
  const chip = done
    ? Math.max(...output.map((line) => textWidth(line, 15))) + textWidth(name, 13) + 36
    : 0;
  const sentence = (calm && !done && summarize(track, lang)) || plainText(narrate(track, lang));
  const used = paragraph(shapes, sentence, top + 4, width - chip, { size: 14, fill: "text" });
  if (done) {
    const [left, h] = [width - PAD - chip, output.length * 18 + 10];
    shapes.push(
      pill(
        "answer",
        { x: left + chip / 2, y: top + h / 2, w: chip, h },
        {
          radius: 8,
          fill: track.expected ? "surface" : "target",
          stroke: track.expected ? "rejected" : "route",
          weight: 1.5,
        },
      ),
      label("answer-name", name, left + 12, top + h / 2, {
        size: 13,
        flush: true,
        fill: "text",
      }),
      ...output.map((line, index) =>
        label(`answer${index}`, line, left + 22 + textWidth(name, 13), top + 14 + index * 18, {
          size: 15,
          flush: true,
          bold: true,
          fill: "text",
        }),
      ),
    );
  }
  const reserved = style.cropped && !done ? 0 : (session.tracks.length + 1) * LINE + 4;
  return { width, height: top + Math.max(used + 4, reserved), shapes, spots: [] };
}

export function heading(session: Session, { lang, note = "" }: PosterStyle, width: number): Scene {
  const shapes: Shape[] = [];
  let top = 12;
  top += paragraph(shapes, posterTitle(session, lang), top, width, {
    size: 16,
    bold: true,
    fill: "text",
  });
  top += paragraph(
    shapes,
    session.compare === "right" ? `${verdict(session, lang)} ${outputs(session, lang)}` : "",
    top + 2,
    width,
    {
      size: 14,
      fill: "route",
      bold: true,
    },
  );
  top += paragraph(shapes, note, top, width, {});
  return { width, height: top + 6, shapes, spots: [] };
}

/** Of the step that the session stands at. Giving a `height` keeps a series of pictures one size. */
export function poster(
  session: Session,
  style: PosterStyle,
  height = tallestBody(session, style.display),
): Scene {
  const { tracks } = session;
  const width = style.width ?? (tracks.length > 1 ? 1120 : 880);
  const { shapes, height: top } = style.onSheet
    ? { shapes: [] as Shape[], height: 6 }
    : heading(session, style, width);
  const panes = tracks.map((track) => pane(session, track, style, width / tracks.length, height));
  shapes.push(...panes.map((scene, index) => group(scene, index * scene.width, top)));
  return {
    width,
    height: Math.ceil(top + Math.max(...panes.map((scene) => scene.height)) + 10),
    shapes,
    spots: [],
  };
}

export function tallestBody(session: Session, display: Display): number {
  return Math.max(...session.tracks.map((track) => bodyHeight(track, display)));
}
