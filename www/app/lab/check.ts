// "Check my program": a few inputs to run, and marks for the outputs.
import { html, type TemplateResult } from "lit-html";
import { copyButton, fieldOf, when } from "../../element/widgets.ts";
import { figureTexts } from "../../i18n/figure.ts";
import { labTexts } from "../../i18n/lab.ts";
import { type Case, checkSet } from "../../lab/cases.ts";
import { type Grades, grade } from "../../lab/grade.ts";
import { type Dialog, download, type Site } from "../dialog.ts";
import { printed } from "./describe.ts";
import { showButton } from "./symptom.ts";
import { Task } from "./task.ts";

export class Check {
  #site: Site;
  #dialog: Dialog;
  #problem = "";
  #typed = "";
  #cases = new Task<Case[]>(() => this.#dialog.refresh());
  #grades = new Task<Grades>(() => this.#dialog.refresh());

  constructor(site: Site, dialog: Dialog) {
    this.#site = site;
    this.#dialog = dialog;
  }

  render(problem: string): TemplateResult {
    const { lang } = this.#site;
    if (problem !== this.#problem) {
      this.#problem = problem;
      this.#grades.clear();
      void this.#cases.start(checkSet(problem));
    }
    return html`<p>${labTexts[lang].checkHelp}</p>${this.#cases.render(lang, (cases) => this.#sheet(cases))}`;
  }

  #sheet(cases: Case[]): TemplateResult {
    const { lang } = this.#site;
    const texts = labTexts[lang];
    const marks = this.#grades.result?.marks;
    const inputs = (): string => cases.map(({ input }) => `${input}\n`).join("");
    const withAnswers = (): string =>
      cases
        .map(
          ({ input, expected }, index) =>
            `# ${texts.input} ${index + 1}\n${input}\n# ${texts.expected} ${index + 1}\n${expected}\n`,
        )
        .join("\n");
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.#grades.start(grade(this.#problem, cases, this.#typed));
    };
    const markCell = (mark: Grades["marks"][number] | undefined): TemplateResult =>
      html`<td class=${mark?.right === false ? "wrong" : ""}><span class="row">${mark && printed(mark.output)}<b>${mark ? (mark.right ? `✓ ${texts.verdicts.right}` : `✕ ${texts.verdicts.wrong}`) : texts.verdicts.missing}</b></span></td>`;
    return html`<div class="columns">
      <div class="stack">
        <table>
          <tr><th>${texts.input}</th><th>${texts.expected}</th>${when(marks, () => html`<th>${texts.yourOutput}</th>`)}</tr>
          ${cases.map(({ input, expected }, index) => html`<tr><td>${printed(input)}</td><td>${printed(expected)}</td>${when(marks, () => markCell(marks?.[index]))}</tr>`)}
        </table>
        <div class="row">
          ${copyButton({ ...figureTexts[lang], copy: texts.copyInputs }, inputs)}
          ${copyButton({ ...figureTexts[lang], copy: texts.copyWithAnswers }, withAnswers)}
          <button @click=${() => download(new Blob([withAnswers()], { type: "text/plain" }), `hide-and-seek-${this.#problem}-cases.txt`)}>${texts.download}</button>
        </div>
      </div>
      <form class="stack" @submit=${submit}>
        <label class="stack tight">${texts.yourOutputs}<textarea rows="8" spellcheck="false" .value=${this.#typed} @input=${(
          event: Event,
        ) => {
          this.#typed = fieldOf(event).value;
        }}></textarea></label>
        <button class="primary">${texts.grade}</button>
        <div class="stack" role="status">${this.#grades.render(lang, (grades) => this.#verdict(cases, grades))}</div>
      </form>
    </div>`;
  }

  #verdict(cases: Case[], { marks, extra, likely, exact, onlyRoutes }: Grades): TemplateResult {
    const texts = labTexts[this.#site.lang];
    const allRight = marks.every((mark) => mark.right);
    const failing = (id: string): string => cases.find(({ wrong }) => wrong.has(id))?.input ?? "";
    return html`
      ${when(extra, () => html`<p class="notice warning">${texts.tooMany(extra)}</p>`)}
      ${when(marks.length < cases.length, () => html`<p class="notice warning">${texts.tooFew(marks.length, cases.length)}</p>`)}
      ${when(allRight && marks.length === cases.length, () => html`<p>${texts.allRight(cases.length)}</p>`)}
      ${when(!allRight, () => html`<p>${likely.length ? texts.likely(exact) : onlyRoutes ? texts.onlyRoutes : texts.unexplained}</p>`)}
      ${likely.map((id) => html`<p class="row"><b>${texts.mistakes[id]}</b>${showButton(this.#site, this.#dialog, this.#problem, id, failing(id))}</p>`)}`;
  }
}
