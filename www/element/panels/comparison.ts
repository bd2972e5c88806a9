// What two runs side by side need: a name over each, and the reason that they differ.
import { html, type TemplateResult } from "lit-html";
import { outputs, trackName, trackTotals, verdict } from "../../player/comparison.ts";
import type { Track } from "../../player/session.ts";
import type { Ui } from "../ui.ts";
import { iconButton, when } from "../widgets.ts";

export function paneTitle(
  { player, lang, texts, panels }: Ui,
  track: Track | undefined,
): TemplateResult {
  const { session } = player;
  const closes = panels.includes("input") && track === session?.tracks[1];
  const close = (): void => player.configure({ compare: undefined, at: "end" });
  return html`<div class="title">${when(
    session && track,
    () =>
      session &&
      track &&
      html`<b>${trackName(session, track, lang)}</b><span>${trackTotals(track, lang)}</span>`,
  )}${when(closes, () => iconButton("close", texts.stopComparing, close))}</div>`;
}

export function explanation({ player, lang, texts }: Ui): TemplateResult {
  const { session } = player;
  const elsewhere = session?.cause && session.cause.step !== session.step;
  return html`<div class="explanation">
    <p><b>${session && verdict(session, lang)}</b> ${session && outputs(session, lang)}</p>
    ${when(session?.cause, () => html`<button aria-disabled=${!elsewhere} @click=${() => player.seek("cause")}>${texts.toCause}</button>`)}
  </div>`;
}

export function whosePanels({ player: { session }, lang, texts }: Ui): TemplateResult {
  return html`<p class="whose">${texts.panelsOf(session ? trackName(session, session.tracks[0], lang) : "")}</p>`;
}
