import { tidy } from "../../base/intake.ts";

export interface Token {
  /** An "invalid" token is a stray character, or a quote that is not closed on its line. */
  kind: "name" | "keyword" | "number" | "string" | "character" | "symbol" | "comment" | "invalid" | "end";
  text: string;
  start: number;
  end: number;
}

/** Never names. `int`, `array` and `return` are reserved with digits after them too. */
export const RESERVED_WORDS = ["true", "false", "expose", "invariant", "function", "bool", "int", "array", "return"];

/** Keywords only where a name would be a syntax error, so that they stay legal as names. */
export const CONTEXTUAL_WORDS = [
  ...["when", "else", "for", "in", "not", "rule", "enum", "char"],
  ...["param", "import", "minimize", "maximize"],
  ...["genre", "alias", "board", "preset", "says", "draw", "levels", "clue", "answer", "note", "hint", "prefer"],
];

const RESERVED = /^(?:true|false|expose|invariant|function|bool|(?:int|array|return)\d*)$/;
const PAIRS = new Set(["<=", ">=", "==", "!=", "&&", "||", "..", "-@", "!@"]);
const SINGLES = "+-*/%<>=!?:;,.()[]{}^&";

const isDigit = (code: number) => code >= 48 && code <= 57;
const isLetter = (code: number) => (code | 32) >= 97 && (code | 32) <= 122;
const isInName = (code: number) => isLetter(code) || isDigit(code) || code === 95;
const isBlank = (code: number) => code === 32 || code === 10 || code === 13 || code === 9;

/** The next token from `offset` in tidied text, comments aside. */
export function scan(text: string, offset: number): Token {
  let token = scanAny(text, offset);
  while (token.kind === "comment") token = scanAny(text, token.end);
  return token;
}

function scanAny(text: string, offset: number): Token {
  let start = offset;
  while (isBlank(text.charCodeAt(start))) start++;
  if (start >= text.length) return cut(text, "end", start, start);
  const code = text.charCodeAt(start);
  let end = start + 1;
  if (isLetter(code)) {
    while (isInName(text.charCodeAt(end))) end++;
    const word = text.slice(start, end);
    return { kind: RESERVED.test(word) ? "keyword" : "name", text: word, start, end };
  }
  if (isDigit(code)) {
    while (isDigit(text.charCodeAt(end))) end++;
    return cut(text, "number", start, end);
  }
  const first = text[start];
  if (first === '"' || first === "'") return scanQuoted(text, start);
  if (first === "#") {
    const lineEnd = text.indexOf("\n", start);
    return cut(text, "comment", start, lineEnd < 0 ? text.length : lineEnd);
  }
  if (PAIRS.has(text.slice(start, end + 1))) return cut(text, "symbol", start, end + 1);
  if (!SINGLES.includes(first))
    return cut(text, "invalid", start, (text.codePointAt(start) ?? 0) > 0xffff ? end + 1 : end);
  return cut(text, "symbol", start, end);
}

function scanQuoted(text: string, start: number): Token {
  const quote = text[start];
  let at = start + 1;
  while (at < text.length && text[at] !== "\n") {
    if (text[at] === quote) return cut(text, quote === '"' ? "string" : "character", start, at + 1);
    at += text[at] === "\\" && at + 1 < text.length && text[at + 1] !== "\n" ? 2 : 1;
  }
  return cut(text, "invalid", start, at);
}

function cut(text: string, kind: Token["kind"], start: number, end: number): Token {
  return { kind, text: text.slice(start, end), start, end };
}

/** Where a function's name ends: a `?` or `!` that touches it belongs to it, but `l.first!=2` is a comparison. */
export function endOfFunctionName(text: string, { end }: Token): number {
  if (text[end] === "?") return end + 1;
  return text[end] === "!" && (text[end + 1] !== "=" || text[end + 2] === "=") ? end + 1 : end;
}

/** Other backslashes stay, so that a regular expression reads as it does anywhere else. */
export function unescaped(quoted: string): string {
  return quoted.replace(/\\(["'\\])/g, "$1");
}

/** Every token of any text, comments included, for an editor. It never throws. */
export function tokenise(source: string): Token[] {
  const text = tidy(source);
  const tokens: Token[] = [];
  for (let token = scanAny(text, 0); token.kind !== "end"; token = scanAny(text, token.end)) {
    if (token.kind === "name") {
      const end = endOfFunctionName(text, token);
      if (text[end] === "(" || introducesFunction(tokens)) token = cut(text, "name", token.start, end);
    }
    tokens.push(token);
  }
  return tokens;
}

function introducesFunction(tokens: readonly Token[]): boolean {
  const previous = tokens.at(-1)?.text;
  if (previous === "*") return ["(", ","].includes(tokens.at(-2)?.text ?? "");
  return previous === "." || previous === "function" || previous === "^";
}
