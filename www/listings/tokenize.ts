import type { CodeLanguage, Token } from "./types.ts";

// Only the words that listings use.
const SHARED = "if else for while break continue";
const KEYWORDS: Record<CodeLanguage, string> = {
  python: "from import elif in not and or True",
  cpp: "#include using namespace const auto int long bool true return",
  java: "import public class static final void new int long boolean true",
  kotlin: "import const val var fun in until to true",
};

const TOKEN = /("[^"]*"|'[^']*'|<[a-z_]+>$)|(\d+L?)|(#?\w+)|[^\w"'<]+|./g;

/** Splits one line of a listing into pieces to colour. Joined, they are the line again. */
export function tokenize(text: string, language: CodeLanguage): Token[] {
  const keywords = `${SHARED} ${KEYWORDS[language]}`.split(" ");
  return Array.from(text.matchAll(TOKEN), ({ 0: piece, 1: string, 2: number, 3: word, index }) => {
    let kind: Token["kind"] = string ? "string" : number ? "number" : "plain";
    if (word && text[index + word.length] === "(") kind = "call";
    if (keywords.includes(piece)) kind = "keyword";
    return { text: piece, kind };
  });
}
