// The plain questions that describe a solution.
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { fieldOf, select, when } from "../../element/widgets.ts";
import { brief as briefOf, library } from "../../engine/index.ts";
import type { Brief, Request, Rules } from "../../engine/types.ts";
import { figureTexts } from "../../i18n/figure.ts";
import { labTexts } from "../../i18n/lab.ts";
import { suspectsOn } from "../../lab/diagnose.ts";
import { ALGORITHMS, type Settings } from "../../player/options.ts";
import type { Site } from "../dialog.ts";

const NO_CHOICES = { algorithm: undefined, mistake: undefined, rules: undefined, stop: undefined };

/** The `rules` option that turns `usual` into `rules`. */
export function printRules(rules: Rules, usual: Rules): string | undefined {
  const spell = (from: Rules, name: keyof Rules): string =>
    name === "order" ? from.order.map((index) => index + 1).join("-") : from[name];
  const changed = (Object.keys(rules) as (keyof Rules)[]).filter(
    (name) => spell(rules, name) !== spell(usual, name),
  );
  return changed.map((name) => `${name}:${spell(rules, name)}`).join(" ") || undefined;
}

export function choices({ player, lang }: Site, request: Request, brief: Brief): TemplateResult {
  const texts = labTexts[lang];
  const { rules, definition } = brief;
  const base = { ...request, ...NO_CHOICES, problem: definition.id };
  const apply = (patch: Settings): void => {
    const at = player.display.compare === "right" ? "cause" : "end";
    player.configure({ ...base, ...patch, at, until: undefined, route: undefined });
  };
  const amend = (patch: Partial<Rules>): void =>
    apply({ rules: printRules({ ...rules, ...patch }, briefOf(base).rules) });

  const right = ALGORITHMS.filter(
    (algorithm) =>
      briefOf({ ...base, algorithm }).suits &&
      (algorithm !== "teleport-first" || definition.id === "13549"),
  );
  const own = suspectsOn(definition);
  const matches = (patch: Request): boolean =>
    !printRules(briefOf({ ...base, ...patch }).rules, rules);
  const preset =
    right.find((algorithm) => matches({ algorithm })) ??
    own.find(({ id }) => matches({ mistake: id }))?.id ??
    "";
  const option = (value: string, text: string): TemplateResult =>
    html`<option value=${value} .selected=${live(value === preset)}>${text}</option>`;
  const pick = (event: Event): void => {
    const id = fieldOf(event).value;
    const mistake = library().mistakes.find((entry) => entry.id === id);
    // Another problem's mistake takes the reader to that problem.
    const elsewhere = mistake &&
      !own.includes(mistake) && {
        problem: mistake.problem,
        input: undefined,
        moves: undefined,
        range: undefined,
      };
    apply(mistake ? { mistake: id, ...elsewhere } : { algorithm: id });
  };

  const question = <Name extends Exclude<keyof Rules, "order">>(name: Name): TemplateResult =>
    html`<span>${texts.questions[name]}</span>${select(texts.questions[name], Object.entries<string>(texts.answers[name]), rules[name], (value) => amend({ [name]: value }))}`;
  const moves = brief.labels.map((label, index) => [String(index), label] as const);
  const place = (at: number, move: number): void =>
    amend({
      order: rules.order.map((other, index) =>
        index === at ? move : other === move ? (rules.order[at] ?? other) : other,
      ),
    });

  return html`<div class="form">
    <b>${texts.preset}</b>
    <select aria-label=${texts.preset} @change=${pick}>
      <option value="" disabled .selected=${live(preset === "")}>${texts.ownChoices}</option>
      <optgroup label=${texts.rightPresets}>${right.map((id) => option(id, figureTexts[lang].algorithms[id]))}</optgroup>
      <optgroup label=${texts.wrongPresets}>${[...new Set([...own, ...library().mistakes])].map(
        (entry) =>
          option(
            entry.id,
            `${texts.mistakes[entry.id] ?? entry.id}${own.includes(entry) ? "" : ` (${entry.problem})`}`,
          ),
      )}</optgroup>
    </select>
    ${question("frontier")}
    <span>${texts.questions.order}</span>
    <div class="row">${rules.order.map((move, at) => select(texts.nthMove(at + 1), moves, String(move), (value) => place(at, Number(value))))}</div>
    ${question("mark")} ${question("stop")} ${question("bounds")} ${question("unvisited")}
    ${when(definition.prints === "time-and-ways", () => question("ties"))} ${question("ends")}
  </div>`;
}
