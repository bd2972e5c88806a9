// The site: one <hide-and-seek> with every panel, and what only a whole page needs.
import { html, render } from "lit-html";
import { defineElement, insidesOf } from "../element/element.ts";
import widgets from "../element/styles/widgets.css?inline";
import { colourRules, isDark, systemTheme } from "../element/theme.ts";
import { iconButton } from "../element/widgets.ts";
import { labTexts } from "../i18n/lab.ts";
import { browserLanguage } from "../i18n/language.ts";
import { predictTexts } from "../i18n/predict.ts";
import { shareTexts } from "../i18n/share.ts";
import { siteTexts } from "../i18n/site.ts";
import { PANELS } from "../player/options.ts";
import { bindAddress } from "./address.ts";
import type { Site } from "./dialog.ts";
import dialogs from "./dialogs.css?inline";
import { labDialog } from "./lab/index.ts";
import { Predict } from "./predict/index.ts";
import { shareDialog } from "./share/index.ts";
import styles from "./site.css?inline";

const sheet = new CSSStyleSheet();
sheet.replaceSync(widgets + styles + dialogs + colourRules(":root", ":root.dark"));
document.adoptedStyleSheets = [sheet];

const page = document.documentElement;

defineElement();
const figure = document.createElement("hide-and-seek");
const { player, screen } = insidesOf(figure);
screen.ownsPage = true;
bindAddress(player, { panels: PANELS.join(" ") });

const site: Site = {
  player,
  get lang() {
    return player.display.lang ?? browserLanguage();
  },
  get dark() {
    return isDark(player.display.theme);
  },
};
const [lab, share, predict] = [labDialog(site), shareDialog(site), new Predict(site, draw)];

function draw(): void {
  predict.follow();
  const { lang, dark } = site;
  const texts = siteTexts[lang];
  if (page.lang !== lang) page.lang = lang;
  if (document.title !== texts.title) document.title = texts.title;
  page.classList.toggle("dark", dark);
  const other = lang === "ko" ? "en" : "ko";
  render(
    html`
      <h1 slot="brand">${texts.name}</h1>
      <div slot="actions" class="actions">
        <button @click=${() => share.open()}>${shareTexts[lang].title}</button>
        <button lang=${other} @click=${() => player.configure({ lang: other })}>${texts.otherLanguage}</button>
        ${iconButton("moon", texts.theme, () => player.configure({ theme: dark ? "light" : "dark" }))}
      </div>
      <div slot="learning" class="actions">
        <button aria-pressed=${predict.on} @click=${() => predict.toggle()}>${predictTexts[lang].title}</button>
        <button @click=${() => lab.open()}>${labTexts[lang].title}</button>
        <a href="tutorial.${lang}.html">${texts.tutorial}</a>
      </div>
      ${predict.render()}`,
    figure,
  );
  figure.classList.toggle("conceals-queue", predict.concealsQueue);
  figure.style.setProperty("--concealed", JSON.stringify(predictTexts[lang].concealed));
}

draw();
player.listen((change) => (change === "other" || predict.on) && draw());
systemTheme().addEventListener("change", draw);
document.body.insertBefore(document.createElement("main"), document.body.firstChild).append(figure);
player.wake();

// With nothing focused, the keys belong to the figure.
document.addEventListener("keydown", (event) => {
  if (event.target !== document.body || document.querySelector("dialog[open]")) return;
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const forwarded = new KeyboardEvent("keydown", {
    key,
    shiftKey,
    ctrlKey,
    metaKey,
    altKey,
    bubbles: true,
    cancelable: true,
  });
  if (figure.shadowRoot?.querySelector(".panes")?.dispatchEvent(forwarded) === false)
    event.preventDefault();
});
