import { didYouMean } from "../suggest.ts";
import type { BoardStatement, LayerStatement, Name, Type } from "./code.ts";
import { constantsIn } from "./declarations.ts";
import type { Token } from "./lexer.ts";
import { StatementParser } from "./statements.ts";

const GROUNDS = "cells sides links borders corners points outside regions cages lines".split(" ");
const BEFORE_TEXT = ["genre", "alias", "preset", "says", "draw"];
const ANYWHERE = ["says", "draw", "hint", "prefer"];

/** Reads the statements of a genre: see docs/boards.md. */
export abstract class GenreParser extends StatementParser {
  protected genreStatement(word: string, next: Token): boolean {
    const { start } = this.token;
    if (!this.opensGenreStatement(word, next)) return false;
    if (!ANYWHERE.includes(word)) this.checkTopLevel();
    this.advance();
    const [statement, count] = this.restOf(word);
    this.code.push({ op: "board", file: this.file, start, end: this.previousEnd, statement, count });
    return true;
  }

  private opensGenreStatement(word: string, next: Token): boolean {
    if (BEFORE_TEXT.includes(word)) return next.kind === "string";
    if (word === "board" || word === "levels") return next.kind === "number";
    if (word === "hint") return next.text === "{";
    if (word === "prefer") {
      const negates = next.text === "!" && next.start > this.token.end;
      return (negates || this.opensObjective(next)) && !/\benum\s+prefer\b/.test(this.text);
    }
    // `answer a, b;` declares two values of an enum that is called answer.
    const isLayer = next.kind === "keyword" || (next.kind === "name" && !",;".includes(this.after(next).text));
    return isLayer && (word === "clue" || word === "answer" || word === "note");
  }

  /** The statement, and how many values it has left on the stack. */
  private restOf(word: string): [BoardStatement, number] {
    switch (word) {
      case "genre": {
        const title = this.string();
        this.expect(":", 'the rules in words come next: genre "Title": "Rules.";');
        return [{ kind: "genre", title, rules: this.string() }, 0];
      }
      case "alias":
        return [{ kind: "alias", names: this.strings() }, 0];
      case "says":
        return [{ kind: "says", text: this.string() }, 0];
      case "draw": {
        const look = this.string();
        const hasPlaces = this.take("on");
        if (hasPlaces) this.expression();
        return [{ kind: "draw", look }, Number(hasPlaces)];
      }
      case "levels":
        return [{ kind: "levels", starts: this.several(() => this.rating()) }, 0];
      case "board":
        return [{ kind: "board", ...this.boardSize() }, 0];
      case "preset":
        return this.preset();
      case "hint":
        return [{ kind: "hint", body: this.apart(() => this.block(false)) }, 0];
      case "prefer":
        return [{ kind: "prefer", body: this.apart(() => this.preference()) }, 0];
      default: {
        const layer = this.layer(word as LayerStatement["role"]);
        return [layer, layer.fields.reduce((count, { type }) => count + constantsIn(type), 0)];
      }
    }
  }

  private preference(): void {
    const { start } = this.token;
    this.expression();
    const statement = { kind: "preferred" } as const;
    this.code.push({ op: "board", file: this.file, start, end: this.previousEnd, statement, count: 1 });
  }

  private several<Item>(read: () => Item): Item[] {
    const items = [read()];
    while (this.take(",") && !this.atEndOfList()) items.push(read());
    return items;
  }

  private strings(): string[] {
    return this.several(() => this.string());
  }

  private whole(): number {
    if (this.token.kind !== "number") throw this.expected("a number");
    return Number(this.advance().text);
  }

  private boardSize() {
    const width = this.whole();
    const isSquare = this.take("square");
    if (!isSquare) this.expect("by", "a size is written 10 by 8, or 9 square");
    return { size: { width, height: isSquare ? width : this.whole() }, isSquare };
  }

  private preset(): [BoardStatement, number] {
    const preset: BoardStatement = { kind: "preset", name: this.string(), params: [], layers: [] };
    if (!this.take(":")) return [preset, 0];
    this.several(() => {
      if (this.token.kind === "number") preset.size = this.boardSize().size;
      else if (this.after(this.token).text !== "=" && this.take("with")) preset.layers = this.names();
      else {
        preset.params.push(this.name());
        this.expect("=");
        this.expression();
      }
    });
    return [preset, preset.params.length];
  }

  /** Ratings come in halves, and are the only fractions in the language. */
  private rating(): number {
    const whole = this.whole();
    if (!this.take(".")) return whole;
    this.expect("5", "a level starts at a whole rating or at a half, such as 3.5");
    return whole + 0.5;
  }

  private layer(role: LayerStatement["role"]): LayerStatement {
    const next = this.after(this.token);
    const isTyped = this.token.kind === "keyword" || (next.kind === "name" && !["on", "of"].includes(next.text));
    const type = isTyped ? this.type() : undefined;
    const name = this.name();
    const fields = type ? [{ type, name }] : this.fields();
    const layer: LayerStatement = { kind: "layer", role, name, fields, isBare: !type, except: [] };
    if (role === "clue" && fields.length === 0 && this.take("of")) layer.gives = this.name();
    else layer.ground = this.ground();
    for (;;) {
      if (this.take("as")) layer.looks = this.strings();
      else if (this.take("words")) layer.words = this.strings();
      else if (this.take("except")) layer.except = this.names();
      else if (this.take("within")) layer.within = this.name();
      else if (this.take("says")) layer.says = this.string();
      else if (this.take("layout")) layer.layout = this.string();
      else return layer;
    }
  }

  private fields(): { type: Type; name: Name }[] {
    const opening = this.token;
    if (!this.take("(")) return [];
    const fields = this.several(() => ({ type: this.type(), name: this.name() }));
    this.close(")", opening);
    return fields;
  }

  private ground(): string {
    this.expect("on", "say where it lies, as in: on cells");
    const { text } = this.token;
    if (GROUNDS.includes(text)) return this.advance().text;
    throw this.expected("where the layer lies", didYouMean(text, GROUNDS) ?? `use one of ${GROUNDS.join(", ")}`);
  }
}
