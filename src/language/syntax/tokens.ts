import { type Problem, PuzzleError } from "../../base/errors.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Name } from "./code.ts";
import { endOfFunctionName, scan, type Token } from "./lexer.ts";
import type { SourceFile } from "./source.ts";

/** The first character that could not be read. It is empty at the end of the text. */
export interface Unexpected {
  line: number;
  column: number;
  character: string;
  /** The line it is on. */
  excerpt: string;
}

export class ParseError extends PuzzleError {
  constructor(
    { message, ...details }: Problem,
    readonly unexpected: Unexpected,
  ) {
    super(message, details);
  }
}

export function unexpectedAt(file: SourceFile, offset: number): Unexpected {
  const [character = ""] = file.text.slice(offset, offset + 2);
  return { ...file.placeOf(offset), character, excerpt: file.pointAt(offset, offset).excerpt ?? "" };
}

const LONG_BRACKET = 200;
const OPERATOR_NAMES = new Set("-@ !@ <= >= == != && || + - * / % < >".split(" "));

/** Habits from other languages, by the text at which they go wrong. */
const HABITS: [RegExp, string][] = [
  [/^\/[/*]/, "a comment starts with #"],
  [/^(&[^&]|and\b)/, "write && for 'and'"],
  [/^(\||or\b)/, "write || for 'or'"],
  [/^\P{ASCII}/u, "outside quotes and comments, use only ASCII"],
  [/^:/, "a conditional is written c ? a : b, and a label goes in double quotes"],
  [/^_/, "a name starts with a letter"],
  [/^(\^|\*\*)/, "a power is written x.pow(3), and p != q is 'exclusive or'"],
  [/^(<-+>|<=+>|iff\b)/, "write p == q for 'if and only if'"],
  [/^(-+>|=+>|implies\b)/, "write p.implies(q) for 'if p then q'"],
  [/^\/\\/, "write && for 'and'"],
  [/^\\\//, "write || for 'or'"],
  [/^mod\b/, "write % for a remainder"],
  [/^div\b/, "write / for a quotient"],
  [/^<>/, "write != for 'differs'"],
];

/** A cursor over the tokens of one file. Tokens are scanned as they are needed, so a long file is never held twice. */
export class TokenReader {
  protected token: Token;
  /** Where the last token taken ended. */
  protected previousEnd = 0;
  protected nesting = 0;
  protected readonly text: string;
  /** Looking ahead from inside a bracket that has been looked through must not read it all again. */
  private readonly bracketEnds = new Map<number, number>();

  constructor(protected readonly file: SourceFile) {
    this.text = file.text;
    this.token = scan(this.text, 0);
  }

  protected moveTo(offset: number): void {
    this.previousEnd = offset;
    this.token = scan(this.text, offset);
  }

  protected advance(): Token {
    const taken = this.token;
    this.moveTo(taken.end);
    return taken;
  }

  protected after(token: Token): Token {
    return scan(this.text, token.end);
  }

  /** As `after`, but if `first` opens a bracket, what follows its partner. */
  protected afterBrackets(first: Token): Token {
    const known = this.bracketEnds.get(first.start);
    if (known !== undefined) return scan(this.text, known);
    const open: Token[] = [];
    let token = first;
    do {
      if (token.text === "(" || token.text === "[") open.push(token);
      else if (token.text === ")" || token.text === "]") {
        const start = open.pop()?.start ?? token.start;
        if (token.end - start > LONG_BRACKET) this.bracketEnds.set(start, token.end);
      }
      token = this.after(token);
    } while (open.length > 0 && open.length <= MAX_NESTING * 2 && token.kind !== "end");
    return token;
  }

  protected at(text: string): boolean {
    return this.token.text === text;
  }

  protected take(text: string): boolean {
    if (this.token.text !== text) return false;
    this.advance();
    return true;
  }

  protected expect(text: string, fix?: string): void {
    if (!this.take(text)) throw this.expected(`'${text}'`, fix);
  }

  protected close(bracket: string, opening: Token): void {
    if (this.take(bracket)) return;
    const { line } = this.file.placeOf(opening.start);
    throw this.expected(`'${bracket}' to close the '${opening.text}' on line ${line}`);
  }

  protected name(): Name {
    const { kind, text, start, end } = this.token;
    if (kind !== "name") {
      throw this.expected("a name", kind === "keyword" ? `'${text}' is reserved: choose another name` : undefined);
    }
    this.advance();
    return { text, file: this.file, start, end };
  }

  protected names(): Name[] {
    const names = [this.name()];
    while (this.take(",") && !this.atEndOfList()) names.push(this.name());
    return names;
  }

  /** A comma may trail any list. */
  protected atEndOfList(): boolean {
    return this.token.kind === "symbol" && ";)]}".includes(this.token.text);
  }

  /** Where the function name that starts with `token` ends; undefined if none does. */
  protected endOfName(token: Token): number | undefined {
    if (token.kind === "name") return endOfFunctionName(this.text, token);
    if (token.text === "[" && this.text[token.end] === "]") return token.end + 1;
    return OPERATOR_NAMES.has(token.text) ? token.end : undefined;
  }

  protected functionName(): Name {
    const { start } = this.token;
    const end = this.endOfName(this.token);
    if (end === undefined) throw this.expected("the name of a function");
    this.moveTo(end);
    return { text: this.text.slice(start, end), file: this.file, start, end };
  }

  /** Pair with `nesting--`. Recovery from an error resets the count. */
  protected deepen(): void {
    if (++this.nesting <= MAX_NESTING + 1) return;
    const place = this.file.pointAt(this.token.start, this.token.end);
    throw new PuzzleError(`this is nested more than ${MAX_NESTING} deep, which is the limit`, place);
  }

  protected expected(wanted: string, fix?: string): ParseError {
    const { kind, text, start } = this.token;
    if (kind === "invalid" && /^["']/.test(text)) return this.error("this quote is not closed on its line");
    const found = kind === "end" ? "the end of the file" : `'${text.length > 40 ? `${text.slice(0, 40)}...` : text}'`;
    // Half of a foreign operator may have been taken for one of ours, as the minus of an arrow is.
    const taken = this.text.slice(Math.max(0, start - 3), start).match(/[-<=*/]*$/)?.[0] ?? "";
    const rests = [taken, ""].map((before) => before + this.text.slice(start, start + 8));
    const followsNot = /\bnot$/.test(this.text.slice(Math.max(0, this.previousEnd - 4), this.previousEnd));
    const habit = followsNot
      ? "write ! for 'not'"
      : rests.flatMap((rest) => HABITS.find(([pattern]) => pattern.test(rest))?.[1] ?? []).at(0);
    return this.error(`expected ${wanted}, but found ${found}`, habit ?? fix);
  }

  protected error(cause: string, fix?: string, place: { start: number; end: number } = this.token): ParseError {
    // The end of the file may be lines below the last thing written.
    const { start, end } = place.start < this.text.length ? place : { start: this.previousEnd, end: this.previousEnd };
    const problem = { message: `syntax error: ${cause}`, ...this.file.pointAt(start, end), ...(fix && { fix }) };
    return new ParseError(problem, unexpectedAt(this.file, this.token.start));
  }
}
