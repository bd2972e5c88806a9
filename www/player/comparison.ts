// Two runs side by side: their words, and the settings that open them.
import { causeSentence } from "../i18n/causes.ts";
import { figureTexts } from "../i18n/figure.ts";
import type { Language } from "../i18n/language.ts";
import type { Settings } from "./options.ts";
import { inline } from "./output.ts";
import { isFragile } from "./problems.ts";
import type { Session, Track } from "./session.ts";

const orderOf = ({ brief }: Track): string =>
  brief.rules.order.map((index) => brief.labels[index]).join(" → ");

export function trackName(session: Session, track: Track, lang: Language): string {
  const texts = figureTexts[lang];
  const { brief } = track;
  const algorithm = texts.algorithms[brief.algorithm];
  if (session.compare !== "right") return brief.altered ? texts.altered : algorithm;
  // A saved picture has no code beside it, so a difference in order is spelled out.
  const order = orderOf(track);
  const reordered = session.tracks.some((other) => orderOf(other) !== order);
  if (track === session.tracks[0]) return reordered ? `${texts.altered}: ${order}` : texts.altered;
  if (isFragile(brief)) return `${texts.fixed}: ${order} (${texts.fragile})`;
  if (brief.algorithm === "teleport-first") return texts.fixed;
  return brief.altered ? texts.fixed : `${texts.fixed}: ${algorithm}`;
}

export function trackTotals({ run, brief }: Track, lang: Language): string {
  const { pops, pushes, peak } = run.totals(run.at);
  return figureTexts[lang].totals(pops, pushes, peak, brief.rules.frontier);
}

/** What the program prints, and what it should. */
export function outputs({ tracks: [track] }: Session, lang: Language): string {
  const { answer, expected, brief } = track;
  const told = (output: string): string => inline(output, brief.definition.id, lang);
  return expected === null
    ? ""
    : figureTexts[lang].printsInstead(told(answer.output), told(expected));
}

/** Why the program is wrong, when it is shown beside its fix. */
export function verdict({ compare, cause, tracks }: Session, lang: Language): string {
  if (compare !== "right") return "";
  return cause
    ? causeSentence(cause, tracks[0].brief.rules.frontier, lang)
    : figureTexts[lang].rightHere;
}

/** The settings that open the program on an input, beside its fix, at the step where it goes wrong. */
export function besideItsFix(input: string | undefined): Settings {
  return {
    input,
    compare: "right",
    at: "cause",
    until: undefined,
    route: undefined,
    loop: undefined,
  };
}
