// Naming a problem, and changing from one to another.
import type { Brief, Definition } from "../engine/types.ts";
import type { Language } from "../i18n/language.ts";
import type { Settings } from "./options.ts";

export function problemName({ id, title }: Definition, lang: Language): string {
  return id === "custom" ? title[lang] : `${title[lang]} ${id}`;
}

/** Off 13549, teleport-first is only breadth-first search in another order. */
export const isFragile = ({ algorithm, definition }: Brief): boolean =>
  algorithm === "teleport-first" && definition.id === "13549";

/** The input is kept if it means the same in both. How the old problem was solved is not. */
export function switchedTo(from: Definition | undefined, to: Definition): Settings {
  const sameInput = from?.id !== "custom" && String(from?.fields) === String(to.fields);
  const method = { algorithm: undefined, mistake: undefined, rules: undefined, compare: undefined };
  return {
    problem: to.id,
    ...method,
    ...(sameInput ? {} : { input: undefined }),
    route: undefined,
    until: undefined,
  };
}
