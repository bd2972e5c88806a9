// The lines that differ between a wrong program and its fix.
import type { Line } from "./types.ts";

export type DiffLine = Line & { change?: "removed" | "added" };

/** Both listings as one, by their longest common subsequence. Kept lines have the tags of `before`. */
export function diffLines(before: Line[], after: Line[]): DiffLine[] {
  const width = after.length + 1;
  const common = new Uint16Array((before.length + 1) * width);
  const from = (i: number, j: number): number => common[i * width + j] ?? 0;
  for (let i = before.length - 1; i >= 0; i--) {
    for (let j = after.length - 1; j >= 0; j--) {
      const same = before[i]?.text === after[j]?.text;
      common[i * width + j] = same
        ? from(i + 1, j + 1) + 1
        : Math.max(from(i + 1, j), from(i, j + 1));
    }
  }
  const lines: DiffLine[] = [];
  for (let [i, j] = [0, 0]; ; ) {
    const [old, fresh] = [before[i], after[j]];
    if (old && old.text === fresh?.text) {
      lines.push(old);
      [i, j] = [i + 1, j + 1];
    } else if (old && (!fresh || from(i + 1, j) >= from(i, j + 1))) {
      lines.push({ ...old, change: "removed" });
      i++;
    } else if (fresh) {
      lines.push({ text: fresh.text, tags: [], change: "added" });
      j++;
    } else {
      return lines;
    }
  }
}
