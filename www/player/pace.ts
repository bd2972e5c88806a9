// How fast playback goes. A short search keeps an even pace. A long one starts just as slowly, so
// that its first steps can be followed, and then speeds up enough to end in time.
import type { Unit } from "../engine/types.ts";

const SECONDS_PER_UNIT: Record<Unit, number> = { edge: 0.42, node: 0.8, layer: 1.1 };
const LONGEST_PLAY_SECONDS = 42;

/** Gives the units done after some seconds, for a range of `total` units of which `done` are behind. */
export function pace(unit: Unit, total: number, done: number): (seconds: number) => number {
  const rate = 1 / SECONDS_PER_UNIT[unit];
  // The rate grows with the units done: du/dt = rate + growth·u. Find the growth that ends in time.
  let growth = 0;
  if (total > rate * LONGEST_PLAY_SECONDS) {
    growth = 1;
    for (let round = 0; round < 60; round++)
      growth = Math.log1p((growth * total) / rate) / LONGEST_PLAY_SECONDS;
  }
  return (seconds) =>
    done + (growth ? (done + rate / growth) * Math.expm1(growth * seconds) : rate * seconds);
}
