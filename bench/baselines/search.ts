// The plain JavaScript search that the other baselines draw.

export interface Found {
  /** Positions in the order they were reached. */
  order: Int32Array;
  parent: Int32Array;
  dist: Int32Array;
}

const MAX = 100_000;

/** Stops when `target` is popped. */
export function bfs(start: number, target: number): Found {
  const dist = new Int32Array(MAX + 1).fill(-1);
  const parent = new Int32Array(MAX + 1);
  const queue = new Int32Array(MAX + 1);
  let tail = 1;
  queue[0] = start;
  dist[start] = 0;
  for (let head = 0; head < tail; head++) {
    const x = queue[head] as number;
    if (x === target) break;
    const time = (dist[x] as number) + 1;
    for (let move = 0; move < 3; move++) {
      const next = move === 0 ? x - 1 : move === 1 ? x + 1 : 2 * x;
      if (next < 0 || next > MAX || dist[next] !== -1) continue;
      dist[next] = time;
      parent[next] = x;
      queue[tail++] = next;
    }
  }
  return { order: queue.subarray(0, tail), parent, dist };
}

/** The least that a solution does: distances only, over the whole range. */
export function distances(start: number): Int32Array {
  const dist = new Int32Array(MAX + 1).fill(-1);
  const queue = new Int32Array(MAX + 1);
  let tail = 1;
  queue[0] = start;
  dist[start] = 0;
  for (let head = 0; head < tail; head++) {
    const x = queue[head] as number;
    const time = (dist[x] as number) + 1;
    if (x > 0 && dist[x - 1] === -1) {
      dist[x - 1] = time;
      queue[tail++] = x - 1;
    }
    if (x < MAX && dist[x + 1] === -1) {
      dist[x + 1] = time;
      queue[tail++] = x + 1;
    }
    if (2 * x <= MAX && dist[2 * x] === -1) {
      dist[2 * x] = time;
      queue[tail++] = 2 * x;
    }
  }
  return dist;
}

/** The positions in the finished picture, which ends at the answer's row. */
export function drawn({ order, dist }: Found, target: number): number[] {
  return [...order].filter((position) => (dist[position] as number) <= (dist[target] as number));
}
