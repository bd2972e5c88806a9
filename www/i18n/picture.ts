import { amount, bilingual, plural } from "./language.ts";

/** Texts drawn inside a picture. */
export const pictureTexts = bilingual(
  {
    heading: (time: number) => `<${time} s>`,
    folded: (count: number) => `${amount(count)} more`,
    rows: (count: number) => plural(count, "row"),
    allMoves: (move: string) => `all ${move}`,
    someMoves: (move: string, count: number) => `${amount(count)} of ${move}`,
    beyond: (count: number) => `${amount(count)} queued for later`,
    overflow: "too many",
    output: "Output",
    growth: (queued: number, cap: number) =>
      `Queue: ${amount(queued)} · cap: ${amount(cap)} pushes`,
    sampled: (shown: number, total: number, seconds: boolean) =>
      `A sample: ${shown} pictures from ${plural(total, seconds ? "row" : "step")}`,
  },
  {
    heading: (time) => `<${time}초>`,
    folded: (count) => `${amount(count)}개`,
    rows: (count) => `${amount(count)}개 층`,
    allMoves: (move) => `모두 ${move}`,
    someMoves: (move, count) => `${move} ${amount(count)}번`,
    beyond: (count) => `뒤에 기다리는 ${amount(count)}개`,
    overflow: "넘침",
    output: "출력",
    growth: (queued, cap) => `큐 길이 ${amount(queued)} · 상한은 ${amount(cap)}번 넣기`,
    sampled: (shown, total, seconds) =>
      `${amount(total)}개 ${seconds ? "층" : "단계"} 가운데 ${shown}장면만 골랐습니다`,
  },
);
