// Chooses the rows to show when there are too many. Each run of hidden rows takes the room of one.

/** A row, or with `until` the hidden rows `row..until`. */
export interface Tier {
  row: number;
  until?: number;
}

export interface Interest {
  row: number;
  /** The share of the free room that its neighbours get. */
  weight: number;
  /** Only the rows after it are of interest. */
  onward?: boolean;
}

export function chooseTiers(
  rows: number,
  room: number,
  required: number[],
  interests: Interest[],
): Tier[] {
  const shown = new Set<number>();
  const hides = (row: number): boolean => row >= 0 && row < rows && !shown.has(row);
  let taken = 1;
  const show = (row: number, most: number): void => {
    // It takes the place of its run of hidden rows, and may leave a run on either side.
    const more = Number(hides(row - 1)) + Number(hides(row + 1));
    if (!hides(row) || taken + more > most) return;
    shown.add(row);
    taken += more;
  };
  for (const row of required) show(row, Number.POSITIVE_INFINITY);

  const candidates: { near: number; cost: number }[] = [];
  for (const { row, weight, onward } of interests) {
    for (let away = 0; away < room; away++) {
      if (!onward && hides(row - away)) candidates.push({ near: row - away, cost: away / weight });
      if (hides(row + away)) candidates.push({ near: row + away, cost: away / weight });
    }
  }
  for (const { near } of candidates.sort((a, b) => a.cost - b.cost)) show(near, room);

  const tiers: Tier[] = [];
  let next = 0;
  for (const row of [...shown, rows].sort((a, b) => a - b)) {
    if (row > next) tiers.push(row === next + 1 ? { row: next } : { row: next, until: row });
    if (row < rows) tiers.push({ row });
    next = row + 1;
  }
  return tiers;
}
