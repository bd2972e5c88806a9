// The "Why is it wrong?" dialog.
import { html } from "lit-html";
import { segmented, select } from "../../element/widgets.ts";
import { library } from "../../engine/index.ts";
import type { Brief, Request } from "../../engine/types.ts";
import { figureTexts } from "../../i18n/figure.ts";
import { labTexts } from "../../i18n/lab.ts";
import { mistakesOn } from "../../lab/diagnose.ts";
import { problemName, switchedTo } from "../../player/problems.ts";
import { Dialog, type Site } from "../dialog.ts";
import { Check } from "./check.ts";
import { Describe } from "./describe.ts";
import { Symptom } from "./symptom.ts";

const TABS = ["describe", "symptom", "check"] as const;

export function labDialog(site: Site): Dialog {
  return new Dialog(site, "lab", (dialog) => {
    const { player } = site;
    const [describe, symptom, check] = [
      new Describe(site, dialog),
      new Symptom(site, dialog),
      new Check(site, dialog),
    ];
    let tab: (typeof TABS)[number] = "describe";
    /** Kept while the next search loads, so that the form and the focus in it stay. */
    let shown: { request: Request; brief: Brief } | undefined;

    const render = (): unknown => {
      const texts = labTexts[site.lang];
      if (player.session)
        shown = { request: player.session.request, brief: player.session.tracks[0].brief };
      if (!shown) return html`<p>${texts.needsInput}</p>`;
      const { request, brief } = shown;
      const { definition } = brief;
      const { problems } = library();
      const switchTab = (chosen: typeof tab): void => {
        tab = chosen;
        dialog.refresh();
      };
      const switchProblem = (id: string): void =>
        player.configure({
          ...switchedTo(definition, problems.find((entry) => entry.id === id) ?? definition),
          at: "end",
        });
      const content =
        tab === "describe"
          ? describe.render(request, brief)
          : !mistakesOn(definition).length
            ? html`<p>${texts.onlyClassic}</p>`
            : tab === "symptom"
              ? symptom.render(definition.id, brief.input)
              : check.render(definition.id);
      return html`<div class="row spread">
          ${segmented(
            texts.title,
            TABS.map((id) => [id, texts.tabs[id]] as const),
            tab,
            switchTab,
          )}
          ${select(
            figureTexts[site.lang].problem,
            problems.map((entry) => [entry.id, problemName(entry, site.lang)] as const),
            definition.id,
            switchProblem,
          )}
        </div>${content}`;
    };
    return { title: () => labTexts[site.lang].title, render, closed: () => describe.cancel() };
  });
}
