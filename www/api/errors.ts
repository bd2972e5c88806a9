import { faultOf } from "../engine/fault.ts";
import { faultMessage } from "../i18n/faults.ts";
import type { Language } from "../i18n/language.ts";

/** The error that callers see: a stable `code`, and a message in their language. */
export function publicError(error: unknown, lang: Language): Error {
  const fault = faultOf(error);
  return Object.assign(new Error(faultMessage(fault, lang)), { code: fault.code });
}

export function worded<Result>(lang: Language, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw publicError(error, lang);
  }
}
