// Reads what a learner's program printed, and respells it as the engine would print it.
import { faultError } from "../engine/fault.ts";
import type { Definition } from "../engine/types.ts";

/** A route of 100,001 positions is about 590,000 characters. */
const LONGEST_OUTPUT = 4_000_000;

const RAN_OUT =
  /memory ?(limit|error)( exceeded)?|time limit( exceeded)?|out ?of ?memory\w*|\b[mt]le\b|(메모리|시간) ?초과/g;
const NOT_FOUND = /not found|use the stairs|\b(none|null|impossible)\b|못 ?찾음|없음/g;
/** "예제 출력 1" on a line of its own, and "Case #2:" or "3)" before an output. */
const HEADINGS =
  /^ *(예제 ?출력|sample output|example output) *#?\d* *(복사|copy)? *$|^ *((test )?case *#?\d+ *:?|#\d+ *:?|\d+[.)](?= ))/gm;
const FILLER = /예제|출력|복사|정답|답|output|answer|가지|초|\bs\b|->|[→=:;/|()[\]{}"'`>]/g;

/** The words of each line that has any. `limit` and `-1` stand for the two ways of not answering. */
export function outputLines(text: string): string[][] {
  if (text.length > LONGEST_OUTPUT) throw faultError("text-too-long", "output", "", LONGEST_OUTPUT);
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\r\n?/g, "\n")
    .replace(/[−–]/g, "-")
    .replace(/[^\S\n]|[\u200b-\u200f]/g, " ")
    .replace(HEADINGS, "")
    .replace(RAN_OUT, " limit ")
    .replace(NOT_FOUND, " -1 ")
    .replace(FILLER, " ")
    .split("\n")
    .map((line) => line.split(" ").flatMap(splitCommas))
    .filter((words) => words.length);
}

/** In `4,781` the comma groups thousands; in `4,2` and `5,4,8` it separates. */
function splitCommas(word: string): string[] {
  const bare = word.replace(/^,+|[,.]+$/g, "");
  const parts = /^[1-9]\d{0,2}(,\d{3})+$/.test(bare) ? [bare.replaceAll(",", "")] : bare.split(",");
  return parts.filter(Boolean).map((part) => {
    const [, sign, digits] = /^([-+]?)0*(\d+?)(?:\.0{1,2})?$/.exec(part) ?? [];
    if (digits === undefined && part !== "limit") throw faultError("not-a-number", "output", part);
    return digits === undefined ? part : (sign === "-" ? "-" : "") + digits;
  });
}

export function respell([first, ...rest]: string[], { unreachable }: Definition): string {
  if (first === undefined) throw faultError("output-empty", "output");
  if (first === "limit") return "memory limit";
  if (first === "-1") return unreachable;
  return rest.length ? `${first}\n${rest.join(" ")}` : first;
}

export function readOutput(text: string, definition: Definition): string {
  return respell(outputLines(text).flat(), definition);
}
