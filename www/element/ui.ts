import type { figureTexts } from "../i18n/figure.ts";
import type { Language } from "../i18n/language.ts";
import type { Player } from "../player/player.ts";
import type { Panel } from "../public.d.ts";

/** What every panel is drawn from. */
export interface Ui {
  player: Player;
  lang: Language;
  texts: (typeof figureTexts)[Language];
  panels: readonly Panel[];
  /** The inner width of the side panels. */
  sideEms: number;
  ownsPage: boolean;
  /** Asks for the panels to be drawn again, after a change that the player does not know of. */
  refresh(): void;
}
