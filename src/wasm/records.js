// Makes the objects for records.rs, which passes -1 for nothing and an enum as its index.
/** @import { Attempt, Cell, Focus, Hop, Kind, NodeState, NodeView, QueueEntry, QueueWindow, RowView } from "../../pkg/engine.js" */

/** @type {NodeState[]} */
const STATES = ["unborn", "queued", "current", "finished", "outdated"];
/** @type {Kind[]} */
const KINDS = [
  "pop",
  "stale",
  "discover",
  "improve",
  "tie",
  "seen",
  "merged",
  "out-of-range",
  "inexact",
  "done",
];

/** @param {number} value */
const orNull = (value) => (value < 0 ? null : value);

/** @type {(...fields: [number, number, number, number, number, number, number, number, number, string?]) => NodeView} */
export const nodeView = (id, position, time, row, rank, parent, move, replaces, state, count) => ({
  id,
  position,
  time,
  row,
  rank: orNull(rank),
  parent: orNull(parent),
  move: orNull(move),
  replaces: orNull(replaces),
  state: /** @type {NodeState} */ (STATES[state]),
  count: count ?? null,
});

/** @type {(...fields: [number, number, number, number, number]) => RowView} */
export const rowView = (time, size, recorded, total, settled) => ({
  time,
  size,
  recorded,
  total,
  settled,
});

/** @type {(...fields: [number, number, number, number]) => Attempt} */
export const attempt = (step, kind, move, to) => ({
  step,
  kind: /** @type {Kind} */ (KINDS[kind]),
  move,
  to: orNull(to),
});

/** @type {(...fields: [number, number, number]) => Hop} */
export const hop = (node, from, move) => ({ node, from: orNull(from), move: orNull(move) });

/** @type {(...fields: [number, Attempt | null, number]) => Focus} */
export const focus = (current, attempt, target) => ({
  current: orNull(current),
  attempt,
  target: orNull(target),
});

/** @type {(...fields: [number, number, string?, number?]) => Cell} */
export const cell = (position, time, count, parent) => ({
  position,
  time: orNull(time),
  count: count ?? null,
  parent: parent ?? null,
});

/** @type {(...fields: [number, number, number, boolean]) => QueueEntry} */
export const queueEntry = (node, position, time, stale) => ({ node, position, time, stale });

/** @type {(...fields: [number, QueueEntry[], QueueEntry[]]) => QueueWindow} */
export const queueWindow = (size, front, back) => ({ size, front, back });
