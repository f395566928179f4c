import { PuzzleError } from "../../base/errors.ts";
import { MAX_SOURCE_LENGTH } from "../limits.ts";
import type { Program } from "./code.ts";
import { GenreParser } from "./genres.ts";
import { scan, type Token } from "./lexer.ts";
import { SourceFile } from "./source.ts";
import { ParseError } from "./tokens.ts";

const MAX_ERRORS = 20;

const KEPT_FILES = 64;
const LONGEST_KEPT = 1 << 16;
const kept = new Map<string, Program & { file: SourceFile }>();

/** As `parse`. Short files are remembered, since a batch runs one genre and its imports again for each puzzle. */
export function parseText(text: string, name?: string, isImported = false): Program & { file: SourceFile } {
  const known = kept.get(text);
  if (known && known.file.name === name && known.file.isImported === isImported) return known;
  const file = new SourceFile(text, name, isImported);
  const program = { ...parse(file), file };
  if (kept.size >= KEPT_FILES) kept.clear();
  if (text.length <= LONGEST_KEPT) kept.set(text, program);
  return program;
}

/** Throws a `ParseError` for the first syntax error, with the others attached. */
function parse(file: SourceFile): Program {
  if (file.text.length > MAX_SOURCE_LENGTH) {
    const megabytes = MAX_SOURCE_LENGTH / 2 ** 20;
    throw new PuzzleError(`the program is longer than ${megabytes} MB, which is the limit`, {
      file: file.name,
      ...file.placeOf(MAX_SOURCE_LENGTH),
      fix: "pass large data with --param NAME=@FILE",
    });
  }
  return new Parser(file).program();
}

/** Reads runs of statements, and carries on after one that is broken. */
class Parser extends GenreParser {
  private readonly errors: ParseError[] = [];

  program(): Program {
    for (this.statements(false); !this.isFinished(); this.statements(false)) {
      // After an earlier error, a stray brace is most likely its echo.
      if (this.errors.length === 0) this.errors.push(this.error("this '}' closes nothing"));
      this.advance();
    }
    const [first, ...others] = this.errors;
    if (!first) return { code: this.code, extendsSentient: this.extendsSentient };
    if (others.length > 0) first.problem.others = others.map((error) => error.problem);
    throw first;
  }

  protected block(isFunctionBody: boolean): void {
    const opening = this.token;
    this.expect("{");
    this.deepen();
    this.blockDepth++;
    this.statements(isFunctionBody);
    this.blockDepth--;
    this.nesting--;
    this.close("}", opening);
  }

  private isFinished(): boolean {
    return this.token.kind === "end" || this.errors.length >= MAX_ERRORS;
  }

  private statements(isFunctionBody: boolean): void {
    const { code, nesting, blockDepth } = this;
    while (!this.isFinished() && !this.at("}")) {
      const first = this.token;
      if (this.take(";")) continue;
      try {
        const returns = isFunctionBody && first.kind === "keyword" && first.text.startsWith("return");
        if (returns) this.returning();
        else this.statement();
        this.endOfStatement();
        if (returns) this.endOfFunction();
      } catch (error) {
        if (!(error instanceof ParseError)) throw error;
        this.note(error);
        Object.assign(this, { code, nesting, blockDepth });
        if (!this.isFinished()) this.skipStatement(first);
      }
    }
  }

  private note(error: ParseError): void {
    const last = this.errors.at(-1)?.unexpected;
    const isEcho = last?.line === error.unexpected.line && last.column === error.unexpected.column;
    if (!isEcho && this.errors.length < MAX_ERRORS) this.errors.push(error);
  }

  private endOfStatement(): void {
    if (this.take(";")) return;
    const gap = this.text.slice(this.previousEnd, this.token.start);
    const isForgotten =
      this.token.kind === "end" || this.at("}") || (gap.includes("\n") && this.token.kind !== "symbol");
    if (!isForgotten) throw this.expected("';'");
    const fix =
      this.text[this.previousEnd - 1] === "}" ? "a closing brace needs one too: };" : "end the statement with ;";
    this.note(this.error("expected ';' here", fix, { start: this.previousEnd, end: this.previousEnd }));
  }

  private endOfFunction(): void {
    while (this.at(";")) this.advance();
    if (this.at("}") || this.token.kind === "end") return;
    this.note(this.error("nothing can follow 'return' in a function", "close the function with };"));
  }

  /** Moves past the `;` that ends the broken statement, or up to the `}` of the block around it. */
  private skipStatement(first: Token): void {
    const failedAt = this.token.start;
    let depth = 0;
    for (let token = first; ; token = scan(this.text, token.end)) {
      const isPast = token.start >= failedAt && depth <= 0;
      if (token.kind === "end" || (isPast && (token.text === ";" || token.text === "}"))) {
        this.moveTo(token.start);
        return;
      }
      // An open quote has swallowed the rest of its line, and the semicolon with it.
      if (isPast && token.kind === "invalid" && token.text.trimEnd().endsWith(";")) {
        this.moveTo(token.end);
        return;
      }
      if (token.text === "{") depth++;
      else if (token.text === "}") depth--;
    }
  }
}
