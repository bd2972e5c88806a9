// Two runs side by side: their words, and the settings that open them.
import { causeSentence } from "../i18n/causes.ts";
import { figureTexts } from "../i18n/figure.ts";
import type { Language } from "../i18n/language.ts";
import type { Settings } from "./options.ts";
import { inline, type Session, type Track } from "./session.ts";

export function trackName(session: Session, track: Track, lang: Language): string {
  const texts = figureTexts[lang];
  const algorithm = texts.algorithms[track.brief.algorithm];
  if (session.compare !== "right") return track.brief.altered ? texts.altered : algorithm;
  if (track === session.tracks[0]) return texts.altered;
  if (track.brief.algorithm === "teleport-first") return texts.fragileFix;
  return track.brief.altered ? texts.fixed : `${texts.fixed}: ${algorithm}`;
}

export function trackTotals({ run }: Track, lang: Language): string {
  const { pops, pushes, peak } = run.totals(run.at);
  return figureTexts[lang].totals(pops, pushes, peak);
}

/** What the program prints, and what it should. */
export function outputs({ tracks: [{ answer, expected }] }: Session, lang: Language): string {
  return expected === null
    ? ""
    : figureTexts[lang].printsInstead(inline(answer.output), inline(expected));
}

/** Why the program is wrong, when it is shown beside its fix. */
export function verdict({ compare, cause }: Session, lang: Language): string {
  if (compare !== "right") return "";
  return cause ? causeSentence(cause, lang) : figureTexts[lang].rightHere;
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
