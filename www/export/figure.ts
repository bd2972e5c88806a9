import { faultError } from "../engine/fault.ts";
import type { Language } from "../i18n/language.ts";
import { trackName, verdict } from "../player/comparison.ts";
import { narrate, plainText } from "../player/narrate.ts";
import type { Session } from "../player/session.ts";
import { toSvg } from "../render/svg.ts";
import { toGif } from "./gif.ts";
import { type ExportJob, toPng } from "./job.ts";
import { poster, posterTitle } from "./poster.ts";

/** What the picture shows, for those who cannot see it. */
export function altText(session: Session, lang: Language, step = session.step): string {
  const [first, second] = session.tracks;
  const names = second
    ? ` (${session.tracks.map((track) => trackName(session, track, lang)).join(" / ")})`
    : "";
  const story =
    verdict(session, lang) || plainText(narrate(first, lang, Math.min(step, first.run.length)));
  return `${posterTitle(session, lang)}${names}. ${story}`;
}

export function svgText({ session, display, lang, palette }: ExportJob): string {
  return toSvg(poster(session, { display, lang }), palette, altText(session, lang), lang);
}

export async function exportFigure(job: ExportJob, format: unknown): Promise<Blob> {
  if (format === "gif") return toGif(job);
  if (format === "png") return toPng(poster(job.session, job), job.palette);
  if (format === "svg") return new Blob([svgText(job)], { type: "image/svg+xml" });
  throw faultError("bad-option", "format", String(format));
}
