// The program that the engine acts out, as source code in four languages.
import type { Brief } from "../engine/types.ts";
import { cpp } from "./dialects/cpp.ts";
import { java } from "./dialects/java.ts";
import { kotlin } from "./dialects/kotlin.ts";
import { python } from "./dialects/python.ts";
import { outline } from "./outline.ts";
import { planFor } from "./plan.ts";
import type { CodeLanguage, Listing } from "./types.ts";

export { tokenize } from "./tokenize.ts";
export type { CodeLanguage, Line, Listing, Names, Tag, Token } from "./types.ts";

const DIALECTS = { python, cpp, java, kotlin };

/**
 * A complete program that reads the input and prints what the engine prints for `brief`.
 * To be shown as a diff with a `partner`, it takes on that one's harmless habits.
 */
export function buildListing(brief: Brief, language: CodeLanguage, partner = brief): Listing {
  const plan = planFor(brief, partner);
  const { target, current, next, timed } = plan;
  return {
    lines: outline(plan, DIALECTS[language](plan)),
    names: { target, current, next, time: timed ? "t" : null, nextTime: timed ? "nt" : null },
  };
}
