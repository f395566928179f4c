// Gathers one puzzle's clues as its lines are read, and remembers where each was typed.

import { counted } from "../../../base/english.ts";
import type { Place as TextPlace } from "../../../base/errors.ts";
import { errorAt, type Line, type Source } from "../../../base/intake.ts";
import type { GenreLayer } from "../../../board/genre.ts";
import { cell, corner, outside, placeName, type Side, type Size } from "../../../board/place.ts";
import { type BoardPuzzle, type Clue, checkBoardSize } from "../../../board/puzzle.ts";
import { choicesFor, isBlank, readToken, type Told, toldBy } from "./tokens.ts";

/** A stretch of a line. */
export interface Word {
  text: string;
  line: Line;
  column: number;
}

export function wordsIn(line: Line, from = 0, pattern = /[^\s|]+/g): Word[] {
  const found = line.text.slice(from).matchAll(pattern);
  return Array.from(found, (match) => ({ text: match[0], line, column: from + match.index + 1 }));
}

export class Sheet {
  readonly clues: BoardPuzzle["clues"] = {};
  readonly size: Partial<Size> = {};
  private readonly typedAt = new Map<Clue, Word>();

  constructor(private readonly source: Source) {}

  placeOf({ text, line, column }: Word): TextPlace & { excerpt: string; length: number } {
    return { file: this.source.name, line: line.number, column, excerpt: line.text, length: text.length };
  }

  placeOfClue(clue: Clue): TextPlace | undefined {
    const word = this.typedAt.get(clue);
    return word && this.placeOf(word);
  }

  fail({ text, line, column }: Word, message: string, fix?: string): never {
    throw errorAt(this.source, line, message, { column, length: text.length, fix });
  }

  add({ name }: GenreLayer, clue: Clue, word: Word): void {
    if (!Object.hasOwn(this.clues, name)) this.clues[name] = [];
    this.clues[name].push(clue);
    this.typedAt.set(clue, word);
  }

  told(layer: GenreLayer, word: Word): Told {
    return toldBy(layer, word.text) ?? this.unreadable([layer], word);
  }

  /** Learns the board's width or height, or checks it against what is known. */
  private measure(axis: keyof Size, length: number, word: Word, found: string): void {
    this.size[axis] ??= length;
    checkBoardSize({ width: 1, height: 1, ...this.size }, undefined, this.placeOf(word));
    if (this.size[axis] === length) return;
    const fix = "write . for an empty place, with spaces between the places";
    this.fail(word, `${found}, but the board is ${this.size[axis]} ${axis === "width" ? "wide" : "high"}`, fix);
  }

  private unreadable(layers: readonly GenreLayer[], word: Word): never {
    const fix = `write . for nothing, or such as ${layers.map(choicesFor).join(", ")}`;
    this.fail(word, `"${word.text}" is not a clue here`, fix);
  }

  /** Without a space anywhere, each character is a place. */
  private split(rows: readonly Word[][], width: number | undefined): Word[][] {
    const isPacked = width !== 1 && rows.every((row) => row.length === 1);
    return rows.map((row) => (isPacked ? wordsIn(row[0].line, row[0].column - 1, /[^\s|]/gu) : row));
  }

  /** `-` is nothing, unless it is a clue. */
  private isEmpty(layers: readonly GenreLayer[], { text }: Word): boolean {
    return isBlank(text) && (text !== "-" || !readToken(layers, text));
  }

  rim(layer: GenreLayer, side: Side, typed: Word[], heading: Word): void {
    const axis = side === "top" || side === "bottom" ? "width" : "height";
    const [words = []] = this.split([typed], this.size[axis]);
    this.measure(axis, words.length, heading, `this line has ${counted(words.length, "place")}`);
    for (const [index, word] of words.entries()) {
      if (this.isEmpty([layer], word)) continue;
      this.add(layer, { at: [placeName(outside(side, index))], ...this.told(layer, word) }, word);
    }
  }

  /** Of regions, it gives each one's clue by its label. */
  grid(layers: readonly GenreLayer[], typed: readonly Word[][]): Map<string, Clue> {
    const [{ on }] = layers;
    const margin = Number(on === "corners");
    const rows = this.split(typed, margin ? undefined : this.size.width);
    const regions = new Map<string, Clue>();
    for (const row of rows) {
      this.measure(
        "width",
        row.length - margin,
        row[0],
        `this row has ${counted(row.length, margin ? "corner" : "cell")}`,
      );
    }
    this.measure(
      "height",
      rows.length - margin,
      rows[rows.length - 1][0],
      `this grid has ${counted(rows.length, "row")}`,
    );
    for (const [row, words] of rows.entries()) {
      for (const [column, word] of words.entries()) {
        const at = placeName((margin ? corner : cell)(row, column));
        if (on === "regions") this.joinRegion(layers[0], regions, word, at);
        else if (!this.isEmpty(layers, word)) {
          const { layer, told } = readToken(layers, word.text) ?? this.unreadable(layers, word);
          this.add(layer, { at: [at], ...told }, word);
        }
      }
    }
    return regions;
  }

  private joinRegion(layer: GenreLayer, regions: Map<string, Clue>, word: Word, at: string): void {
    if (isBlank(word.text) || word.text === "#") return;
    if (!regions.has(word.text)) {
      regions.set(word.text, { at: [] });
      this.add(layer, regions.get(word.text) as Clue, word);
    }
    regions.get(word.text)?.at.push(at);
  }
}
