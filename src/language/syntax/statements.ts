import { didYouMean } from "../suggest.ts";
import type { Code, InstructionOf, Name, Routine } from "./code.ts";
import { DeclarationParser } from "./declarations.ts";
import { CONTEXTUAL_WORDS, RESERVED_WORDS, type Token, unescaped } from "./lexer.ts";

/** Adding one of these, or a label, to a Sentient program must not change what the rest of it means. */
const ANNOTATIONS = new Set(["rule", "minimize", "maximize"]);
const COMPOUND = new Set(["+", "-", "*", "/", "%", "&&", "||"]);
const OPERAND_KINDS = new Set<Token["kind"]>(["name", "keyword", "number", "string", "character"]);

/** Statements that other languages have, by their first word. */
const FOREIGN = new Map([
  ["if", "write when c { ... } else { ... };"],
  ["forall", "write for x in list { invariant ...; };"],
  ["solve", "write minimize e; or maximize e; or nothing, for any solution"],
  ["while", "loops are unrolled: write for x in list { ... };"],
  ...["let", "var", "const"].map((word) => [word, `leave out '${word}': write x = ...;`] as const),
  ...["assert", "constraint", "require"].map((word) => [word, "write invariant ...;"] as const),
  ...["print", "output", "show"].map((word) => [word, "write expose ...;"] as const),
]);

/** Reads one statement at a time. A new keyword counts only where Sentient would report a syntax error. */
export abstract class StatementParser extends DeclarationParser {
  protected blockDepth = 0;
  private readonly defined = new Map<string, boolean>();

  /** Reads `{ ... }` into the current code. */
  protected abstract block(isFunctionBody: boolean): void;

  /** False if no statement of a genre starts here. */
  protected abstract genreStatement(word: string, next: Token): boolean;

  protected statement(): void {
    const { kind, text } = this.token;
    if (text === "function") this.definition();
    else if (text === "invariant") this.invariant();
    else if (text === "expose") this.expose();
    else if (kind === "keyword" && /^(bool|int|array)/.test(text)) this.declaration();
    else if (kind === "name") this.namedStatement(this.after(this.token));
    else this.callStatement();
  }

  private namedStatement(next: Token): void {
    const { text } = this.token;
    if (next.text === "," || next.text === "=") this.assignment();
    else if (COMPOUND.has(next.text) && this.text[next.end] === "=") this.compoundAssignment();
    else if (this.newStatement(text, next)) this.extendsSentient ||= !ANNOTATIONS.has(text);
    else if (next.kind === "name" && [",", ";"].includes(this.after(next).text)) this.declaration();
    else if (OPERAND_KINDS.has(next.kind)) {
      const fix = FOREIGN.get(text) ?? didYouMean(text, [...RESERVED_WORDS, ...CONTEXTUAL_WORDS]);
      const word = this.advance();
      throw this.error(`'${text}' does not start a statement`, fix, word);
    } else this.callStatement();
  }

  private newStatement(word: string, next: Token): boolean {
    if (word === "when" && this.opensBlock(next)) this.when();
    else if (word === "for" && this.opensBlock(next)) this.loop();
    else if (word === "rule" && next.kind === "string") this.rule();
    else if (word === "char" && next.text === "<") this.declaration();
    else if (word === "enum" && next.kind === "name") this.atTopLevel(() => this.enumeration());
    else if (word === "param" && next.kind === "name") this.atTopLevel(() => this.parameter());
    else if (word === "import" && next.kind === "string") this.atTopLevel(() => this.importing());
    else if ((word === "minimize" || word === "maximize") && this.opensObjective(next)) this.objective(word);
    else return this.genreStatement(word, next);
    return true;
  }

  /** `when(c);` calls a function named `when`, and only a brace further on tells `when (c) { ... }` from it. */
  private opensBlock(next: Token): boolean {
    if (OPERAND_KINDS.has(next.kind)) return true;
    let token = next;
    while (token.kind !== "end" && token.text !== "{" && token.text !== ";") token = this.afterBrackets(token);
    return token.text === "{";
  }

  /** `minimize(e);` stays a call, which the library answers unless the program defines that name. */
  protected opensObjective(next: Token): boolean {
    const touches = next.start === this.token.end;
    if (next.text === "[") return !touches;
    if (next.text !== "(") return OPERAND_KINDS.has(next.kind) || next.text === "-";
    return !this.definesFunction(this.token.text) && this.afterBrackets(next).text !== ";";
  }

  private definesFunction(name: string): boolean {
    if (!this.defined.has(name)) this.defined.set(name, new RegExp(`(function\\^?\\s+|\\*)${name}\\b`).test(this.text));
    return this.defined.get(name) === true;
  }

  protected checkTopLevel(): void {
    if (this.blockDepth > 0) throw this.error(`'${this.token.text}' belongs at the top level, outside any braces`);
  }

  private atTopLevel(read: () => void): void {
    this.checkTopLevel();
    read();
  }

  private callStatement(): void {
    const first = this.token;
    const { length } = this.code;
    if (first.kind === "keyword" && first.text.startsWith("return")) {
      throw this.error("'return' can only be the last statement of a function");
    }
    const startsValue = OPERAND_KINDS.has(first.kind) || "([-".includes(first.text) || this.atCall();
    if (!startsValue) throw this.expected("a statement");
    this.postfix();
    if (this.token.kind === "invalid") throw this.expected("the rest of a statement");
    if (this.at("=")) {
      throw this.error("only a name can be assigned: arrays never change", "to fix a slot, write invariant l[0] == 1;");
    }
    if (this.at("{")) throw this.error(`'${first.text}' does not start a block`, FOREIGN.get(first.text), first);
    const last = this.code.at(-1);
    const isWritten = (call: InstructionOf<"call">) => this.text.startsWith(call.name, call.focus);
    const makesCall = this.code.slice(length).some((step) => step.op === "call" && isWritten(step));
    if (last?.op !== "call" || !makesCall || (this.token.kind === "symbol" && !this.atEndOfList() && !this.at("("))) {
      const place = { start: first.start, end: this.previousEnd };
      throw this.error("a value alone is not a statement", "to make it a rule, put 'invariant' in front", place);
    }
    last.keep = "none";
  }

  private assignment(): void {
    const { start } = this.token;
    const names = this.names();
    this.expect("=");
    const count = this.spliced();
    this.code.push({ op: "assign", file: this.file, start, end: this.previousEnd, names, count });
  }

  private compoundAssignment(): void {
    const name = this.name();
    const { file, start } = name;
    const operator = this.token;
    this.moveTo(operator.end + "=".length);
    this.code.push({ op: "load", file, start, end: name.end, name: name.text });
    this.expression();
    this.call(operator.text, 2, start, operator.start);
    this.code.push({ op: "assign", file, start, end: this.previousEnd, names: [name], count: 1 });
  }

  private expose(): void {
    this.advance();
    const names = this.names();
    for (const { text, file, start, end } of names) this.code.push({ op: "expose", file, start, end, name: text });
    if (this.take("as")) this.look(names.map(({ text }) => text));
    if (this.at("[") || this.at(".")) throw this.expected("';'", "only names can be exposed: assign the value to one");
  }

  private look(names: string[]): void {
    const { start } = this.token;
    const { extendsSentient } = this;
    const look = this.string();
    // A look only annotates, as a label does.
    this.extendsSentient = extendsSentient;
    let count = 0;
    for (; this.take(count === 0 ? "with" : ","); count++) this.expression();
    this.code.push({ op: "look", file: this.file, start, end: this.previousEnd, names, look, count });
  }

  private invariant(): void {
    const { start } = this.advance();
    if (this.token.kind === "string" && this.after(this.token).text === ":") {
      const label = this.label();
      this.advance();
      this.withinRule(start, label, false, () => {
        do this.requirement();
        while (this.take(",") && !this.atEndOfList());
      });
      return;
    }
    do this.withinRule(this.token.start, undefined, false, () => this.requirement());
    while (this.take(",") && !this.atEndOfList());
  }

  private requirement(): void {
    const { start } = this.token;
    this.expression();
    if (this.at("=")) throw this.expected("';'", "to compare, write ==");
    if (this.code.at(-1)?.op === "text" && OPERAND_KINDS.has(this.token.kind))
      throw this.expected("':' after the label");
    this.code.push({ op: "require", file: this.file, start, end: this.previousEnd });
  }

  private rule(): void {
    const { start } = this.advance();
    this.withinRule(start, this.label(), true, () => this.block(false));
  }

  private withinRule(start: number, label: string[] | undefined, isBlock: boolean, read: () => void): void {
    const { file } = this;
    const opening: InstructionOf<"openRule"> = { op: "openRule", file, start, end: start, label, isBlock };
    this.code.push(opening);
    read();
    opening.end = this.previousEnd;
    this.code.push({ op: "closeRule", file, start, end: opening.end });
  }

  /** Emits the expression in each `{...}` of a label, and returns the text around them. */
  private label(): string[] {
    const { end } = this.token;
    const pieces: string[] = [];
    const piece = (from: number, to: number) => unescaped(this.text.slice(from, to)).replace(/\\([{}])/g, "$1");
    let from = this.token.start + 1;
    for (let at = from; at < end; at++) {
      if (this.text[at] === "\\") at++;
      else if (this.text[at] === "{") {
        pieces.push(piece(from, at));
        this.moveTo(at + 1);
        this.expression();
        if (!this.at("}") || this.token.end >= end) {
          throw this.error("this '{' in a label is not closed", "write \\{ for a brace", { start: at, end: at + 1 });
        }
        from = this.token.end;
        at = from - 1;
      }
    }
    this.moveTo(end);
    return [...pieces, piece(from, end - 1)];
  }

  private when(): void {
    this.advance();
    const { start } = this.token;
    this.expression();
    const end = this.previousEnd;
    const body = this.apart(() => this.block(false));
    let otherwise: Code | undefined;
    if (this.take("else")) {
      this.deepen();
      otherwise = this.apart(() => (this.at("when") ? this.when() : this.block(false)));
      this.nesting--;
    }
    this.code.push({ op: "when", file: this.file, start, end, body, otherwise });
  }

  private loop(): void {
    this.advance();
    const opening = this.token;
    if (this.at("("))
      throw this.error("a loop has no round brackets", "write for x in list { ... }; or for i in 0..n - 1 { ... };");
    let element: Name | Name[];
    if (this.take("[")) {
      element = this.names();
      this.close("]", opening);
    } else element = this.name();
    const index = this.take(",") ? this.name() : undefined;
    this.expect("in", "a loop is written for x in list { ... };");
    const { start } = this.token;
    this.expression();
    const end = this.previousEnd;
    const body = this.apart(() => this.block(false));
    this.code.push({ op: "for", file: this.file, start, end, element, index, body });
  }

  private importing(): void {
    this.advance();
    const { start, end } = this.token;
    this.code.push({ op: "import", file: this.file, start, end, path: this.string() });
  }

  private objective(direction: "minimize" | "maximize"): void {
    const { start } = this.advance();
    this.expression();
    this.code.push({ op: "objective", file: this.file, start, end: this.previousEnd, direction });
  }

  private definition(): void {
    const routine = this.routine();
    this.code.push({ op: "define", file: this.file, start: routine.start, end: routine.end, routine });
  }

  protected routine(): Routine {
    const { start } = this.advance();
    const dynamic = this.take("^");
    const name = this.at("(") ? undefined : this.functionName().text;
    const sealed = name !== undefined && this.take("&");
    const { parameters, functionParameters } = this.parameters();
    const end = this.previousEnd;
    const body = this.apart(() => this.block(true));
    body.push({ op: "return", file: this.file, start, end, count: 0 });
    return { file: this.file, start, end, name, dynamic, sealed, parameters, functionParameters, body };
  }

  protected returning(): void {
    const keyword = this.token;
    const stated = this.size("return");
    const count = stated === undefined && this.atEndOfList() ? 0 : this.spliced();
    if (count > (stated ?? count)) {
      throw this.error(`'${keyword.text}' is given ${count} values`, "write 'return' with no number", keyword);
    }
    const { file, previousEnd: end } = this;
    this.code.push({ op: "return", file, start: keyword.start, end, count, wanted: stated ?? count });
  }
}
