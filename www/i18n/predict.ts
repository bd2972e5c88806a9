// The texts of predict mode.
import { amount, bilingual, plural } from "./language.ts";
import { 은, 이 } from "./particles.ts";

export const predictTexts = bilingual(
  {
    title: "Predict",
    mode: "What to predict",
    modes: { row: "Next row", pop: "Next pop" },
    askRow: (time: number) => `Which positions make up <${time} s>?`,
    askSome: (time: number) => `<${time} s> is a long row. Name three new positions in it.`,
    concealed: "The queue is hidden until you answer.",
    askPop: "Which position is popped next?",
    nothingLeft: "There is nothing left to predict.",
    restart: "Start again",
    check: "Check",
    next: "Next",
    noNumbers: "Type whole numbers, with spaces between them.",
    onlyOne: "Type just one position.",
    right: "Right!",
    wrong: "Not quite.",
    hits: (hits: number, total: number) =>
      `You named ${amount(hits)} of ${plural(total, "position")}.`,
    otherOrder: (order: string) => `In the queue they stand in this order: ${order}.`,
    missed: (x: number, parent: number, move: string) =>
      `Missed ${x}: ${move} leads there from ${parent}, and it had not been reached sooner.`,
    more: (count: number) => `…and ${amount(count)} more.`,
    twice: (x: number) => `${x} is listed twice, but it appears only once.`,
    outside: (x: number, low: number, high: number) =>
      `${x} does not belong: it is outside ${low}..${high}.`,
    earlier: (x: number, time: number) =>
      `${x} does not belong: it was already reached at ${time} s.`,
    later: (x: number, time: number) =>
      `${x} does not belong: this search records it only at ${time} s.`,
    unreached: (x: number) => `${x} does not belong: none of the moves tried so far leads there.`,
    popReasons: {
      queue: (x: number) => `${x} is next, because it has waited longest.`,
      deque: (x: number) =>
        `${x} is next, because it is at the front: free moves cut in there, and the rest wait at the back.`,
      heap: (x: number) =>
        `${x} is next, because it has the least time, and came first among equals.`,
      stack: (x: number) => `${x} is next, because it was pushed last.`,
    },
    waiting: (x: number, place: number | null) =>
      `${x} is still waiting${place === null ? "" : `, in place ${place}`}.`,
    popped: (x: number) => `${x} has been popped already.`,
    notQueued: (x: number) => `${x} has not been pushed.`,
  },
  {
    title: "맞혀 보기",
    mode: "맞힐 것",
    modes: { row: "다음 층", pop: "다음 꺼낼 것" },
    askRow: (time) => `<${time}초>에는 어떤 위치들이 올까요?`,
    askSome: (time) => `<${time}초>는 긴 층입니다. 새로 올 위치를 세 개만 적어 보세요.`,
    concealed: "답할 때까지 큐를 가려 둡니다.",
    askPop: "다음에 꺼내는 위치는 무엇일까요?",
    nothingLeft: "더 맞힐 것이 없습니다.",
    restart: "처음부터",
    check: "확인",
    next: "다음",
    noNumbers: "정수를 띄어 써 주세요.",
    onlyOne: "위치를 하나만 적어 주세요.",
    right: "맞았습니다!",
    wrong: "아쉽네요.",
    hits: (hits, total) => `${amount(total)}개 중 ${amount(hits)}개를 맞혔습니다.`,
    otherOrder: (order) => `큐에 들어가는 순서는 ${order}입니다.`,
    missed: (x, parent, move) =>
      `${이(x)} 빠졌습니다. ${parent}에서 ${move} 하면 닿고, 더 일찍 온 적이 없는 곳입니다.`,
    more: (count) => `…그 밖에 ${amount(count)}개가 더 있습니다.`,
    twice: (x) => `${은(x)} 두 번 적었지만 한 번만 나옵니다.`,
    outside: (x, low, high) => `${은(x)} 범위 ${low}..${high} 밖이라 들어가지 않습니다.`,
    earlier: (x, time) => `${은(x)} 이미 ${time}초에 왔던 곳이라 들어가지 않습니다.`,
    later: (x, time) => `${은(x)} 이 탐색에서 ${time}초로 기록되는 곳이라 들어가지 않습니다.`,
    unreached: (x) => `${은(x)} 지금까지 해 본 어느 이동으로도 닿지 않아 들어가지 않습니다.`,
    popReasons: {
      queue: (x) => `가장 오래 기다린 ${이(x)} 나옵니다.`,
      deque: (x) =>
        `덱 맨 앞의 ${이(x)} 나옵니다. 0초 이동은 앞에 끼어들고 나머지는 뒤에서 기다립니다.`,
      heap: (x) => `시간이 가장 작고 그중 먼저 들어온 ${이(x)} 나옵니다.`,
      stack: (x) => `가장 나중에 넣은 ${이(x)} 나옵니다.`,
    },
    waiting: (x, place) =>
      `${은(x)} 아직 ${place === null ? "뒤쪽" : `${place}번째 자리`}에 있습니다.`,
    popped: (x) => `${은(x)} 이미 꺼냈습니다.`,
    notQueued: (x) => `${은(x)} 아직 넣지 않았습니다.`,
  },
);
