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
  const shown = new Set(required);
  const tiers = (): Tier[] => {
    const list: Tier[] = [];
    let next = 0;
    for (const row of [...shown, rows].sort((a, b) => a - b)) {
      if (row > next) list.push(row === next + 1 ? { row: next } : { row: next, until: row });
      if (row < rows) list.push({ row });
      next = row + 1;
    }
    return list;
  };
  const candidates = interests.flatMap(({ row, weight, onward }) =>
    Array.from({ length: room }, (_, away) =>
      (onward ? [row + away] : [row - away, row + away]).map((near) => ({
        near,
        cost: away / weight,
      })),
    ).flat(),
  );
  for (const { near } of candidates.sort((a, b) => a.cost - b.cost)) {
    if (near < 0 || near >= rows || shown.has(near)) continue;
    shown.add(near);
    if (tiers().length > room) shown.delete(near);
  }
  return tiers();
}
