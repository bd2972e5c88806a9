// Keeps the page's address and the figure's state the same.
import { type Settings, settingsFromQuery, toQuery } from "../player/options.ts";
import type { Player } from "../player/player.ts";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const BURST = 8;
const MS_PER_CHANGE = 400;

export function bindAddress(player: Player, defaults: Settings): void {
  const read = (): void => player.reset({ ...defaults, ...settingsFromQuery(location.search) });
  read();
  addEventListener("popstate", read);

  let allowance = BURST;
  let countedAt = 0;
  let timer = 0;
  const write = (): void => {
    timer = 0;
    const query = toQuery(addressable(player, defaults));
    if (query === location.search) return;
    allowance = Math.min(BURST, allowance + (performance.now() - countedAt) / MS_PER_CHANGE);
    countedAt = performance.now();
    if (allowance < 1) {
      timer = window.setTimeout(write, MS_PER_CHANGE);
      return;
    }
    allowance--;
    history.replaceState(null, "", location.pathname + query + location.hash);
  };
  player.listen(() => {
    if (!timer && !player.loading) write();
  });
}

/** What was typed, even if it is at fault, so that a reload loses nothing. */
function addressable({ settings, linkedAt, playing }: Player, defaults: Settings): Settings {
  return {
    ...settings,
    at: linkedAt,
    autoplay: playing ? settings.autoplay : undefined,
    panels: settings.panels === defaults.panels ? undefined : settings.panels,
  };
}
