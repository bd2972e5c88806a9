export type Language = "ko" | "en";

/** One set of texts in both languages. The Korean one must have every text of the English one. */
export function bilingual<Texts>(en: Texts, ko: NoInfer<Texts>): Record<Language, Texts> {
  return { en, ko };
}

export function languageOf(tag: string): Language | undefined {
  return /^(ko|en)(?:[-_]|$)/i.exec(tag)?.[1]?.toLowerCase() as Language | undefined;
}

export function browserLanguage(): Language {
  return globalThis.navigator?.languages?.map(languageOf).find(Boolean) ?? "en";
}

/** The language of the page around `element`, else the browser's. */
export function ambientLanguage(element?: Element): Language {
  const host = element?.closest("[lang]") ?? globalThis.document?.documentElement;
  return languageOf(host?.getAttribute("lang") ?? "") ?? browserLanguage();
}

/** Amounts get thousands separators. Positions and times do not: they read as a program prints them. */
export function amount(count: number | string): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number | string, one: string, many = `${one}s`): string {
  return `${amount(count)} ${String(count) === "1" ? one : many}`;
}
