// Messages above the figure: what is wrong with the options, or with the algorithm for these costs.
import { html, nothing } from "lit-html";
import { hunt } from "../../engine/index.ts";
import { faultMessage } from "../../i18n/faults.ts";
import { besideItsFix } from "../../player/comparison.ts";
import { toQuery } from "../../player/options.ts";
import type { Session } from "../../player/session.ts";
import type { Ui } from "../ui.ts";
import { when } from "../widgets.ts";

export class Notices {
  #hunted: { session: Session; stop: AbortController; input?: string } | undefined;

  render(ui: Ui): unknown {
    const { player, texts } = ui;
    const { session } = player;
    if (this.#hunted?.session !== session) this.#hunted?.stop.abort();
    if (player.fault) return faultNotice(ui);
    const brief = session?.tracks
      .map((track) => track.brief)
      .find(({ suits, altered }) => !suits && !altered);
    if (!session || !brief || session.compare === "right") return nothing;

    const request = {
      ...session.request,
      algorithm: brief.algorithm,
      mistake: undefined,
      rules: undefined,
      problem: brief.definition.id,
    };
    if (this.#hunted?.session !== session) {
      const hunted: { session: Session; stop: AbortController; input?: string } = {
        session,
        stop: new AbortController(),
      };
      this.#hunted = hunted;
      const keep = (input: string | undefined): void => {
        hunted.input = input;
        ui.refresh();
      };
      hunt(request, false, { signal: hunted.stop.signal }).then(
        ({ found }) => keep(found?.input),
        () => undefined,
      );
    }
    const { input } = this.#hunted;
    const settings = { ...request, ...besideItsFix(input) };
    const follow = (event: Event): void => {
      event.preventDefault();
      player.configure(settings);
    };
    // In someone else's page a query string would lead nowhere.
    const link = (text: string): unknown =>
      ui.ownsPage
        ? html`<a href=${toQuery(settings)} @click=${follow}>${text}</a>`
        : html`<button @click=${follow}>${text}</button>`;
    return html`<p class="notice warning" role="status">${texts.unsuited(texts.algorithms[brief.algorithm])} ${when(input, () => link(texts.counterexample(input ?? "")))}</p>`;
  }
}

/** The message, and for a list of moves the place in it. */
export function faultNotice({ player, lang }: Ui): unknown {
  const { fault, settings } = player;
  if (!fault) return nothing;
  const chars = fault.option === "moves" && fault.span ? [...(settings.moves ?? "")] : [];
  const [start, end] = fault.span ?? [0, 0];
  const part = (from: number, until: number): string =>
    chars.slice(Math.max(0, from), until).join("");
  return html`<p class="notice" id="alert" role="alert">${faultMessage(fault, lang)}${when(
    chars.length && end > start,
    () =>
      html` <code>${part(start - 30, start)}<mark>${part(start, Math.min(end, start + 30))}</mark>${part(end, end + 20)}</code>`,
  )}</p>`;
}
