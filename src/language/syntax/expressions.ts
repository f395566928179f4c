import * as Integer from "../../base/integer.ts";
import type { Call, Code, Name, Routine } from "./code.ts";
import { scan, type Token, unescaped } from "./lexer.ts";
import { TokenReader } from "./tokens.ts";

const COMPARISON = 4;
const RANGE = 5;
/** The level of `+`. A bound in `int<a..b>` is read at this level, so that `>` ends it. */
export const SUM = 6;

const LEVELS = new Map(
  ["||", "&&", "== !=", "< <= > >= in not", "..", "+ -", "* / %"].flatMap((operators, index) =>
    operators.split(" ").map((operator) => [operator, index + 1] as const),
  ),
);

const LOOK_AHEAD = 32;
const NO_FUNCTIONS: Call["functions"] = [];

/** Reads expressions into `code`, operands first. */
export abstract class ExpressionParser extends TokenReader {
  protected code: Code = [];
  protected extendsSentient = false;

  protected abstract routine(): Routine;

  /** Runs `read` and returns the code it wrote, leaving the current code as it was. */
  protected apart(read: () => void): Code {
    const outer = this.code;
    const inner: Code = [];
    this.code = inner;
    read();
    this.code = outer;
    return inner;
  }

  /** Emits a call whose text runs from `start` to the last token taken. */
  protected call(name: string, count: number, start: number, focus: number, functions = NO_FUNCTIONS): void {
    const last = this.code.at(-1);
    const endsInLiteral = count > 0 && last?.op === "push" && typeof last.value !== "boolean";
    const { file, previousEnd: end } = this;
    this.code.push({ op: "call", file, start, end, name, focus, count, functions, endsInLiteral, keep: "first" });
  }

  protected expression(): void {
    this.deepen();
    // Conditionals nest to the right, and a long ladder of them is not deep nesting.
    const open: [start: number, focus: number][] = [];
    for (;;) {
      const { start } = this.token;
      this.binary(1);
      if (!this.at("?")) break;
      open.push([start, this.advance().start]);
      this.expression();
      this.expect(":", "a conditional is written c ? a : b");
    }
    for (const [start, focus] of open.reverse()) this.call("if", 3, start, focus);
    this.nesting--;
  }

  protected binary(loosest: number): void {
    const { start } = this.token;
    this.unary();
    for (let previous = 0; ; ) {
      const level = LEVELS.get(this.token.text) ?? 0;
      if (level < loosest || (this.at("not") && this.after(this.token).text !== "in")) return;
      if (level === previous && level === RANGE) throw this.error("a range has only two ends");
      if (level === previous && level === COMPARISON) {
        throw this.error("comparisons do not chain", "write a < b && b < c");
      }
      previous = level;
      const operator = this.advance();
      if (operator.text === "not") this.advance();
      this.binary(level + 1);
      this.operator(operator, start);
    }
  }

  private operator({ kind, text, start: focus }: Token, start: number): void {
    this.extendsSentient ||= kind === "name" || text === "..";
    // The space keeps these apart from any function that a program can define.
    this.call(kind === "name" ? " in" : text, 2, start, focus);
    if (text === "not") this.call("!@", 1, start, focus);
  }

  private unary(): void {
    if (!this.at("!")) {
      this.postfix();
      return;
    }
    const marks: number[] = [];
    while (this.at("!")) marks.push(this.advance().start);
    this.postfix();
    for (const mark of marks.reverse()) this.call("!@", 1, mark, mark);
  }

  protected postfix(): void {
    const { start } = this.token;
    if (this.at("-")) this.negation();
    else this.primary();
    for (this.indexes(start); this.take("."); this.indexes(start)) {
      if (this.token.kind === "number") throw this.error("there are no fractions, only whole numbers");
      const name = this.functionName();
      const { count, functions } = this.at("(") ? this.arguments() : { count: 0, functions: NO_FUNCTIONS };
      this.call(name.text, count + 1, start, name.start, functions);
    }
  }

  /** Binds tighter than a method call and looser than an index. `-(a, b)` is a subtraction. */
  private negation(): void {
    const marks: number[] = [];
    while (this.at("-")) marks.push(this.advance().start);
    const { start } = this.token;
    if (this.at("(")) {
      const { count, functions } = this.arguments();
      if (count !== 1 || functions.length > 0) {
        const mark = marks.pop() ?? start;
        this.call("-", count, mark, mark, functions);
      }
    } else this.primary();
    this.indexes(start);
    for (const mark of marks.reverse()) this.negate(mark);
  }

  private negate(start: number): void {
    const last = this.code.at(-1);
    if (last?.op === "push" && (typeof last.value === "number" || typeof last.value === "bigint")) {
      this.code.pop();
      this.push(Integer.negate(last.value), start);
    } else this.call("-@", 1, start, start);
  }

  private indexes(start: number): void {
    while (this.at("[")) {
      const opening = this.advance();
      this.expression();
      if (this.at(",")) throw this.expected("']'", "index one level at a time: grid[r][c]");
      this.close("]", opening);
      this.call("[]", 2, start, opening.start);
    }
  }

  protected push(value: boolean | Integer.Int | string, start: number): void {
    this.code.push({ op: "push", file: this.file, start, end: this.previousEnd, value });
  }

  private primary(): void {
    const { token, file } = this;
    const { kind, text, start, end } = token;
    if (this.atCall()) {
      const name = this.functionName();
      const { count, functions } = this.arguments();
      this.call(name.text, count, start, start, functions);
    } else if (kind === "name") this.code.push({ op: "load", file, start, end, name: this.advance().text });
    else if (kind === "number") this.push(Integer.parse(this.advance().text), start);
    else if (text === "true" || text === "false") this.push(this.advance().text === "true", start);
    else if (kind === "character") this.push(this.character(), start);
    else if (kind === "string") this.code.push({ op: "text", file, start, end, text: this.string() });
    else if (this.take("[")) this.array(token);
    else if (this.take("(")) {
      this.expression();
      this.close(")", token);
    } else throw this.expected("a value", text === "function" ? "a function can only be an argument" : undefined);
  }

  protected atCall(): boolean {
    const end = this.endOfName(this.token);
    if (end === undefined) return false;
    if (this.text[end] === "(") return true;
    if (this.token.kind !== "name") return false;
    const next = scan(this.text, end);
    return next.text === "(" && (this.text[end - 1] !== "?" || !this.colonMayFollow(next));
  }

  /** `c? (1) : 2` is a conditional in Sentient, so `even? (n)` is a call only where it cannot be one. */
  private colonMayFollow(opening: Token): boolean {
    let token = opening;
    for (let steps = 0; steps < LOOK_AHEAD && token.text !== ":"; steps++) {
      token = this.afterBrackets(token);
      if (token.kind === "end" || (token.kind === "symbol" && ";,)]{}".includes(token.text))) return false;
    }
    return true;
  }

  private character(): string {
    const inside = unescaped(this.token.text.slice(1, -1));
    if (inside.length > 2 || [...inside].length !== 1) {
      throw this.error("single quotes hold exactly one character", 'write a string in double quotes: "CAT"');
    }
    this.extendsSentient = true;
    this.advance();
    return inside;
  }

  protected string(): string {
    if (this.token.kind !== "string") throw this.expected("text in double quotes");
    this.extendsSentient = true;
    return unescaped(this.advance().text.slice(1, -1));
  }

  private array(opening: Token): void {
    let count = 0;
    while (!this.at("]")) {
      this.expression();
      count++;
      if (!this.take(",")) break;
    }
    this.close("]", opening);
    this.call("buildArray", count, opening.start, opening.start);
  }

  private arguments(): Pick<Call, "count" | "functions"> {
    const opening = this.advance();
    const functions: (Name | Routine)[] = [];
    let count = 0;
    while (!this.at(")")) {
      if (this.at("function")) functions.push(this.routine());
      else if (this.atArrow()) functions.push(this.arrow());
      else if (this.at("*") && this.text[this.token.end] !== "(") {
        this.advance();
        functions.push(this.functionName());
      } else {
        this.expression();
        count++;
      }
      if (!this.take(",")) break;
    }
    this.close(")", opening);
    return { count, functions };
  }

  private atArrow(): boolean {
    let { token } = this;
    if (token.text === "(") {
      do token = this.after(token);
      while (token.kind === "name" || token.text === ",");
      if (token.text !== ")") return false;
    } else if (token.kind !== "name") return false;
    return this.text.startsWith("=>", this.after(token).start);
  }

  private arrow(): Routine {
    const { file, token } = this;
    this.extendsSentient = true;
    const { parameters, functionParameters } = this.at("(")
      ? this.parameters()
      : { parameters: [this.name().text], functionParameters: [] };
    const end = this.previousEnd;
    this.moveTo(this.token.start + "=>".length);
    if (this.at("{"))
      throw this.error("after '=>' comes one expression", "for statements, write function^ (x) { ... }");
    const body = this.apart(() => {
      const { start } = this.token;
      const count = this.spliced(false);
      this.code.push({ op: "return", file, start, end: this.previousEnd, count });
    });
    return { file, start: token.start, end, dynamic: true, sealed: false, parameters, functionParameters, body };
  }

  protected parameters(): Pick<Routine, "parameters" | "functionParameters"> {
    const opening = this.token;
    this.expect("(");
    const parameters: string[] = [];
    const functionParameters: string[] = [];
    while (!this.at(")")) {
      if (this.take("*")) functionParameters.push(this.functionName().text);
      else parameters.push(this.name().text);
      if (!this.take(",")) break;
    }
    this.close(")", opening);
    return { parameters, functionParameters };
  }

  /** The right side of an assignment or a return: evaluated last to first, with every result of a call kept. */
  protected spliced(isList = true): number {
    const { code } = this;
    const starts: number[] = [];
    do {
      starts.push(code.length);
      this.expression();
      const last = code.at(-1);
      if (last?.op === "call") last.keep = "all";
    } while (isList && this.take(",") && !this.atEndOfList());
    if (starts.length === 1) return 1;
    const parts = starts.reverse().map((start) => code.splice(start));
    for (const part of parts) for (const instruction of part) code.push(instruction);
    return parts.length;
  }
}
