// The site: one <hide-and-seek> with every panel, and what only a whole page needs.
import { html, render } from "lit-html";
import { defineElement, insidesOf } from "../element/element.ts";
import widgets from "../element/styles/widgets.css?inline";
import { colourRules } from "../element/theme.ts";
import { iconButton } from "../element/widgets.ts";
import { languageOf } from "../i18n/language.ts";
import { siteTexts } from "../i18n/site.ts";
import { PANELS } from "../player/options.ts";
import { bindAddress } from "./address.ts";
import site from "./site.css?inline";

const sheet = new CSSStyleSheet();
sheet.replaceSync(widgets + site + colourRules(":root", ":root.dark"));
document.adoptedStyleSheets = [sheet];

const page = document.documentElement;
const browserLanguage = navigator.languages.map(languageOf).find(Boolean) ?? "en";
page.lang = browserLanguage;

defineElement();
const figure = document.createElement("hide-and-seek");
const { player, screen } = insidesOf(figure);
screen.fillsPage = true;
bindAddress(player, { panels: PANELS.join(" ") });

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function draw(): void {
  const { theme, lang = null } = player.display;
  const language = lang ?? browserLanguage;
  const dark = theme === "auto" ? prefersDark.matches : theme === "dark";
  const texts = siteTexts[language];
  if (page.lang !== language) page.lang = language;
  if (document.title !== texts.title) document.title = texts.title;
  page.classList.toggle("dark", dark);
  const other = language === "ko" ? "en" : "ko";
  render(
    html`
      <h1 slot="brand">${texts.name}</h1>
      <div slot="actions" class="actions">
        <button lang=${other} @click=${() => player.configure({ lang: other })}>${texts.otherLanguage}</button>
        ${iconButton("moon", texts.theme, () => player.configure({ theme: dark ? "light" : "dark" }))}
      </div>`,
    figure,
  );
}

draw();
player.listen((change) => change === "other" && draw());
prefersDark.addEventListener("change", draw);
document.body.appendChild(document.createElement("main")).append(figure);
player.wake();

// With nothing focused, the keys belong to the figure.
document.addEventListener("keydown", (event) => {
  if (event.target !== document.body || event.key === "Tab") return;
  const forwarded = new KeyboardEvent("keydown", {
    ...pickKey(event),
    bubbles: true,
    cancelable: true,
  });
  if (figure.shadowRoot?.querySelector(".panes")?.dispatchEvent(forwarded) === false)
    event.preventDefault();
});

function pickKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): KeyboardEventInit {
  return { key, shiftKey, ctrlKey, metaKey, altKey };
}
