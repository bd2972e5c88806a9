// "Describe your solution": the choices, and the hunt for an input that breaks them.
import { html, type TemplateResult } from "lit-html";
import { select, when } from "../../element/widgets.ts";
import { hunt } from "../../engine/index.ts";
import type { Brief, Findings, Request } from "../../engine/types.ts";
import { figureTexts } from "../../i18n/figure.ts";
import { labTexts } from "../../i18n/lab.ts";
import { buildListing } from "../../listings/index.ts";
import { besideItsFix } from "../../player/comparison.ts";
import { ALGORITHMS } from "../../player/options.ts";
import { abridged } from "../../player/output.ts";
import type { Dialog, Site } from "../dialog.ts";
import { choices } from "./choices.ts";

interface Hunt {
  program: string;
  stop: AbortController;
  findings: Findings | null;
  state: "running" | "over" | "cancelled";
  thorough: boolean;
}

export const printed = (output: string): TemplateResult =>
  html`<samp>${abridged(output, 40)}</samp>`;

export class Describe {
  #site: Site;
  #dialog: Dialog;
  #hunt: Hunt | undefined;

  constructor(site: Site, dialog: Dialog) {
    this.#site = site;
    this.#dialog = dialog;
  }

  cancel(): void {
    if (this.#hunt?.state !== "running") return;
    this.#hunt.stop.abort();
    this.#hunt.state = "cancelled";
    this.#dialog.refresh();
  }

  render(request: Request, brief: Brief): TemplateResult {
    const { player, lang } = this.#site;
    const texts = labTexts[lang];
    const program = JSON.stringify([
      brief.definition.id,
      request.moves,
      request.range,
      brief.rules,
    ]);
    const running =
      this.#hunt?.program === program ? this.#hunt : this.#start(program, request, false);
    const rivals = [
      ["", texts.nothing],
      ["right", texts.itsFix],
      ...ALGORITHMS.map((id) => [id, figureTexts[lang].algorithms[id]] as const),
    ] as const;
    const compare = (other: string): void => {
      player.configure({ compare: other || undefined, at: other === "right" ? "cause" : "end" });
    };
    return html`<div class="columns">
      <div class="stack">
        ${choices(this.#site, request, brief)}
        <label class="row ruled">${texts.compareWith} ${select<string>(texts.compareWith, rivals, player.display.compare ?? "", compare)}</label>
      </div>
      <div class="stack">
        <div class="outcome stack" role="status" aria-busy=${running.state === "running"}>${this.#outcome(running, request)}</div>
        <pre class="source" tabindex="0" role="group" aria-label=${texts.program}><code>${buildListing(brief, player.display.code).lines.map((line) => `${line.text}\n`)}</code></pre>
      </div>
    </div>`;
  }

  #start(program: string, request: Request, thorough: boolean): Hunt {
    this.#hunt?.stop.abort();
    const started: Hunt = {
      program,
      thorough,
      stop: new AbortController(),
      findings: null,
      state: "running",
    };
    this.#hunt = started;
    const report = (findings: Findings): void => {
      started.findings = findings;
      this.#dialog.refresh();
    };
    const finish = (findings: Findings): void => {
      started.state = "over";
      report(findings);
    };
    const { signal } = started.stop;
    hunt(request, thorough, { signal, onProgress: report }).then(finish, (error) => {
      if (!signal.aborted) throw error;
    });
    this.#dialog.refresh();
    return started;
  }

  #outcome({ program, findings, state, thorough }: Hunt, request: Request): TemplateResult {
    const { player, lang } = this.#site;
    const texts = labTexts[lang];
    if (state === "running") {
      const tried = (findings?.small ?? 0) + (findings?.edges.length ?? 0);
      return html`<p>${texts.hunting(tried)}</p>
        <div class="row"><progress max="100" value=${findings?.percent ?? 0} aria-label=${texts.working}></progress><button @click=${() => this.cancel()}>${texts.cancel}</button></div>`;
    }
    const { found = null, small = 0, covered = null, edges = [], skipped = 0 } = findings ?? {};
    if (found) {
      const show = (): void => {
        player.configure({ ...request, ...besideItsFix(found.input) });
        this.#dialog.close();
      };
      return html`<h3>${found.smallest ? texts.smallest : texts.notSmallest}</h3>
        <dl>
          <div><dt>${texts.input}</dt><dd>${printed(found.input)}</dd></div>
          <div class="wrong"><dt>${texts.prints}</dt><dd>${printed(found.output)}</dd></div>
          <div><dt>${texts.expected}</dt><dd>${printed(found.expected)}</dd></div>
        </dl>
        <button class="primary" @click=${show}>${texts.sideBySide}</button>`;
    }
    return html`<p><b>${state === "cancelled" ? `${texts.cancelled} ` : ""}${texts.noneFound}</b></p>
      <p>${texts.triedSmall(small)} ${covered && texts.triedCovered(...covered)} ${when(skipped, () => texts.skipped(skipped))}</p>
      ${when(edges.length, () => html`<details><summary>${texts.triedEdges(edges.length)}</summary>${edges.join(", ")}</details>`)}
      ${when(!thorough || state === "cancelled", () => html`<button @click=${() => this.#start(program, request, true)}>${texts.further}</button>`)}`;
  }
}
