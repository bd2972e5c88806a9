// Tells the current step in words, from the same run that the picture is drawn from.
import type { Run, SearchEvent } from "../engine/types.ts";
import type { Language } from "../i18n/language.ts";
import { type Landing, narrationTexts } from "../i18n/narration.ts";
import { pictureTexts } from "../i18n/picture.ts";
import { inline } from "./output.ts";
import type { Track } from "./session.ts";

type Texts = (typeof narrationTexts)[Language];

/** Whether the program breaks out of its loop on this pop. */
export function stopsAt(
  { run, brief }: Track,
  { kind, step, position, time }: SearchEvent,
): boolean {
  const done = run.event(step + 1);
  if (kind !== "pop" || done?.kind !== "done" || brief.rules.stop !== "target") return false;
  return position === done.position || (time ?? 0) > (done.time ?? 0);
}

export function narrate(track: Track, lang: Language, step = track.run.at): string {
  const texts = narrationTexts[lang];
  const event = track.run.event(step);
  const { start } = track;
  const parts = !event
    ? [
        start !== track.brief.start && texts.swapped,
        texts.start(start, track.target, track.brief.rules.frontier),
        countsMoves(track) && texts.oneSecond,
      ]
    : event.kind === "done"
      ? ending(track, lang)
      : event.from === null
        ? popping(track, event, texts)
        : [texts.move(event.from, event.move ?? "", event.position), ...moving(track, event, lang)];
  return parts.filter(Boolean).join(" ");
}

/** The relatives ask for a number of moves, which the picture tells as seconds. */
const countsMoves = ({ brief }: Track): boolean => brief.definition.fields[1]?.[0] !== "K";

function popping(track: Track, event: SearchEvent, texts: Texts): string[] {
  const isTarget = event.position === track.target;
  const reason =
    event.kind === "stale"
      ? texts.stale(event.recorded ?? 0)
      : stopsAt(track, event)
        ? texts[isTarget ? "arrived" : "tooLate"]
        : texts[isTarget ? "passing" : "expand"];
  return [texts.pop(event.position ?? 0, event.time ?? 0, track.brief.rules.frontier), reason];
}

function moving(
  { run, brief, target }: Track,
  event: SearchEvent,
  lang: Language,
): (string | false)[] {
  const texts = narrationTexts[lang];
  const { rules } = brief;
  const [x, time, recorded] = [event.position ?? 0, event.time ?? 0, event.recorded ?? 0];
  const pushed = run.node(run.totals(event.step).pushes - 1);
  const free = brief.moves[pushed?.move ?? -1]?.cost === 0;
  const into: Landing = rules.frontier === "deque" && free ? "front" : rules.frontier;
  const count = (step: number): string => {
    const digits = run.cell(x, step).count ?? "";
    return digits === "overflow" ? pictureTexts[lang].overflow : digits;
  };
  const afterPush = (): (string | false)[] => [
    brief.definition.prints === "time-and-ways" &&
      count(event.step) !== "" &&
      texts.inherits(count(event.step)),
    x === target && { sight: texts.sighted, target: texts.notYet, empty: "" }[rules.stop],
  ];
  switch (event.kind) {
    case "discover": {
      const first = rules.mark === "pop" ? "unmarked" : "discover";
      const why =
        rules.mark === "never" ? "unchecked" : event.recorded === null ? first : "zeroAgain";
      return [texts[why](time, into), ...afterPush()];
    }
    case "improve":
      return [texts.improve(time, recorded, into), ...afterPush()];
    case "tie":
      return [texts.tie(time, count(event.step - 1), count(event.step))];
    case "seen":
      return [time < recorded ? texts.missed(x, time, recorded) : texts.seen(x, recorded)];
    case "out-of-range":
      return [texts.outOfRange(...brief.allowed)];
    default:
      return [event.kind === "merged" ? texts.merged : texts.inexact];
  }
}

function ending(track: Track, lang: Language): (string | false)[] {
  const { run, brief, answer, target, expected } = track;
  const texts = narrationTexts[lang];
  const correction = expected !== null && texts.wrong(inline(expected, brief.definition.id, lang));
  const found = countsMoves(track) ? texts.fewest : texts.found;
  if (answer.status === "limit") return [texts.limit(run.totals(run.length).pushes)];
  if (answer.time === null)
    return [texts.unreachable(target, brief.rules.frontier), correction || texts.noWay];
  return [
    (expected === null ? found : texts.claimed)(target, answer.time),
    answer.ways !== null &&
      (brief.sound || brief.definition.prints === "time-and-ways") &&
      texts.ways(answer.ways),
    brief.definition.prints === "time-plus-one" && texts.plusOne,
    correction,
  ];
}

const LISTED = 10;

/** How many of the first `rows` rows have stopped changing. */
export function completeRows(run: Run, rows: number): number {
  let [complete, incomplete] = [0, rows + 1];
  while (incomplete - complete > 1) {
    const middle = (complete + incomplete) >> 1;
    if ((run.row(middle - 1)?.settled ?? 0) <= run.at) complete = middle;
    else incomplete = middle;
  }
  return complete;
}

/** A line about the latest second whose row has stopped changing. */
export function summarize({ run }: Track, lang: Language): string {
  const complete = completeRows(run, run.outline().rows) - 1;
  const row = complete < 0 ? null : run.row(complete);
  if (!row) return "";
  const listed = run.rowSlice(complete, 0, LISTED).filter((node) => node.state !== "outdated");
  const first =
    listed.map((node) => node.position).join(", ") + (row.recorded > listed.length ? "…" : "");
  return narrationTexts[lang].second(row.time, row.recorded, first);
}

export const plainText = (sentence: string): string => sentence.replaceAll("**", "");
