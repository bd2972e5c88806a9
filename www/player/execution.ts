// Where the listed program stands at the current step: its running lines and its variables.
import type { Line, Listing, Tag } from "../listings/index.ts";
import { stopsAt } from "./narrate.ts";
import type { Track } from "./session.ts";

export interface Variable {
  name: string;
  value: number | string;
  /** The position that it holds or is about. */
  position?: number;
}

export function runningLines(track: Track): (line: Line) => boolean {
  const { run, brief } = track;
  const { event } = run.snapshot();
  const { attempt } = run.focus();
  // A program that runs out of memory never gets to print: it dies in a push.
  const ending = ({ found: "done", unreachable: "missed", limit: "discover" } as const)[
    track.answer.status
  ];
  const tags: Tag[] = [event?.kind === "done" ? ending : (event?.kind ?? "start")];
  const sighted =
    brief.rules.stop === "sight" && run.at === run.length - 1 && run.found() === attempt?.to;
  if (sighted || (event && stopsAt(track, event))) tags.push("arrive");
  return (line) =>
    line.tags.some((tag) => tags.includes(tag)) &&
    (!line.moves || !attempt || line.moves.includes(attempt.move));
}

export function variablesOf({ run, brief, target }: Track, { names }: Listing): Variable[] {
  const { event } = run.snapshot();
  const current = run.node(run.focus().current ?? -1);
  const counts = brief.definition.prints === "time-and-ways";
  const variables: Variable[] = [{ name: names.target, value: target, position: target }];
  const tables = (name: string, position: number): void => {
    const { time, count } = run.cell(position, run.at);
    variables.push({
      name: `dist[${name}]`,
      value: time ?? (brief.rules.unvisited === "zero" ? 0 : -1),
      position,
    });
    if (counts && count !== null)
      variables.push({ name: `count[${name}]`, value: count, position });
  };

  if (event?.kind === "done") tables(names.target, target);
  if (current) {
    variables.push({ name: names.current, value: current.position, position: current.position });
    if (names.time) variables.push({ name: names.time, value: current.time });
    tables(names.current, current.position);
  }
  if (event && event.from !== null && event.position !== null) {
    variables.push({ name: names.next, value: event.position, position: event.position });
    if (event.kind !== "out-of-range" && event.kind !== "merged") {
      if (names.nextTime) variables.push({ name: names.nextTime, value: event.time ?? 0 });
      tables(names.next, event.position);
    }
  }
  if (counts && run.node(0)?.count === null)
    variables.push({ name: "ways", value: run.targetPops() });
  return variables;
}
