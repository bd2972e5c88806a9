// "From a wrong output": the mistakes that print it, and an input that tells them apart.
import { html, type TemplateResult } from "lit-html";
import { fieldOf, when } from "../../element/widgets.ts";
import { answer, brief } from "../../engine/index.ts";
import { labTexts } from "../../i18n/lab.ts";
import { type Case, tellApart } from "../../lab/cases.ts";
import { type Diagnosis, diagnosis, suspectsOn } from "../../lab/diagnose.ts";
import { besideItsFix } from "../../player/comparison.ts";
import { inline } from "../../player/output.ts";
import type { Dialog, Site } from "../dialog.ts";
import { printed } from "./describe.ts";
import { Task } from "./task.ts";

interface Report extends Diagnosis {
  problem: string;
  input: string;
  expected: string;
  apart: Case | null;
}

/** Opens a mistake beside its fix, on an input where it fails. */
export function showButton(
  site: Site,
  dialog: Dialog,
  problem: string,
  mistake: string,
  input: string,
): TemplateResult {
  const texts = labTexts[site.lang];
  const show = (): void => {
    site.player.configure({
      problem,
      mistake,
      algorithm: undefined,
      rules: undefined,
      stop: undefined,
      ...besideItsFix(input),
    });
    dialog.close();
  };
  return html`<button aria-label="${texts.show}: ${texts.mistakes[mistake]}" @click=${show}>${texts.show}</button>`;
}

export class Symptom {
  #site: Site;
  #dialog: Dialog;
  #typed: { input?: string; output: string } = { output: "" };
  #task = new Task<Report>(() => this.#dialog.refresh());

  constructor(site: Site, dialog: Dialog) {
    this.#site = site;
    this.#dialog = dialog;
  }

  render(problem: string, shownInput: string): TemplateResult {
    const { lang } = this.#site;
    const texts = labTexts[lang];
    if (this.#task.result && this.#task.result.problem !== problem) this.#task.clear();
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.#task.start(examine(problem, this.#typed.input ?? shownInput, this.#typed.output));
    };
    const field = (name: "input" | "output", label: string, value: string): TemplateResult =>
      html`<label class="stack tight">${label}<textarea rows="2" spellcheck="false" .value=${value} @input=${(event: Event) => Object.assign(this.#typed, { [name]: fieldOf(event).value })}></textarea></label>`;
    return html`<form class="stack" @submit=${submit}>
        <p>${texts.symptomHelp}</p>
        <div class="columns">${field("input", texts.input, this.#typed.input ?? shownInput)}${field("output", texts.yourOutput, this.#typed.output)}</div>
        <button class="primary">${texts.diagnose}</button>
      </form>
      <div class="stack" role="status">${this.#task.render(lang, (report) => this.#report(report))}</div>`;
  }

  #report({ problem, input, right, mistakes, expected, apart }: Report): TemplateResult {
    const texts = labTexts[this.#site.lang];
    const answerText = inline(expected, problem, this.#site.lang);
    if (right) return html`<p>${texts.isRight}</p>`;
    if (!mistakes.length) return html`<p>${texts.noMatch(answerText)}</p>`;
    return html`<p>${texts.matches(mistakes.length, answerText)}</p>
      <table>
        <tr><th>${texts.mistake}</th>${when(apart, () => html`<th>${texts.printsOn(apart?.input ?? "")}</th>`)}<td></td></tr>
        ${mistakes.map(
          (id) => html`<tr>
          <td>${texts.mistakes[id]}</td>
          ${when(apart, () => html`<td>${printed(apart?.wrong.get(id) ?? apart?.expected ?? "")}</td>`)}
          <td>${showButton(this.#site, this.#dialog, problem, id, input)}</td>
        </tr>`,
        )}
      </table>
      ${when(mistakes.length > 1, () => html`<p><b>${apart ? texts.apart(apart.input) : texts.inseparable}</b></p>`)}`;
  }
}

async function examine(problem: string, typed: string, output: string): Promise<Report> {
  const { input } = brief({ problem, input: typed });
  const found = await diagnosis({ problem, input }, output, suspectsOn);
  const expected = (await answer({ problem, input })).output;
  return {
    ...found,
    problem,
    input,
    expected,
    apart: found.mistakes.length > 1 ? await tellApart(problem, found.mistakes) : null,
  };
}
