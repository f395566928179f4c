import { lettered } from "../../../base/english.ts";
import { holdsGroups, valuesOf } from "../../../board/clues.ts";
import { clueLayersOf, type Genre, type GenreLayer } from "../../../board/genre.ts";
import { type Place, type Position, parsePlace } from "../../../board/place.ts";
import type { BoardPuzzle, Clue, OptionValue } from "../../../board/puzzle.ts";
import { aligned, CREDITS, mainLayers, RIMS, RULES_MARK } from "./layout.ts";
import { isBlank, readToken, tokenOf } from "./tokens.ts";

const EMPTY = ".";

/** Text that would not read back as it stands is quoted. */
const quoted = (text: string) => (/^[!#-~]([ -~]*[!-~])?$/.test(text) ? text : JSON.stringify(text));

const optionText = (value: OptionValue) => (Array.isArray(value) ? `[${value.join(", ")}]` : String(value));

class Writer {
  constructor(private readonly puzzle: BoardPuzzle) {}

  cluesOf({ name }: GenreLayer): Clue[] {
    return Object.hasOwn(this.puzzle.clues, name) ? this.puzzle.clues[name] : [];
  }

  private placeOf(name: string): Place {
    return parsePlace(name, this.puzzle) as Place;
  }

  private blankGrid(margin = 0): string[][] {
    return Array.from({ length: this.puzzle.height + margin }, () => Array(this.puzzle.width + margin).fill(EMPTY));
  }

  /** One grid for as many of the layers as can share it, and the layers that cannot. */
  grid(layers: readonly GenreLayer[]): [lines: string[], left: GenreLayer[]] {
    if (layers[0].on === "regions") return [this.regions(layers[0]), []];
    const rows = this.blankGrid(Number(layers[0].on === "corners"));
    const left = layers.filter((layer) => {
      const entries = this.cluesOf(layer).map((clue) => {
        const plain = tokenOf(layer, clue);
        const token = readToken(layers, plain)?.layer === layer ? plain : tokenOf(layer, clue, true);
        return { ...(this.placeOf(clue.at[0]) as Position), token };
      });
      const fits = entries.every(
        ({ row, column, token }) => rows[row][column] === EMPTY && readToken(layers, token)?.layer === layer,
      );
      if (fits) for (const { row, column, token } of entries) rows[row][column] = token;
      return !fits;
    });
    return [aligned(rows), left];
  }

  private valueText(layer: GenreLayer, clue: Clue): string | undefined {
    const isLeftOut = holdsGroups(layer.on) && clue.value === undefined;
    return layer.fields.length === 0 || isLeftOut ? undefined : tokenOf(layer, clue);
  }

  private regions(layer: GenreLayer): string[] {
    const rows = this.blankGrid();
    const values = this.cluesOf(layer).flatMap((clue, index) => {
      for (const { row, column } of clue.at.map((name) => this.placeOf(name) as Position)) {
        rows[row][column] = lettered(index);
      }
      const value = this.valueText(layer, clue);
      return value === undefined ? [] : `${lettered(index)} = ${value}`;
    });
    return [...aligned(rows), ...values];
  }

  private rims(layer: GenreLayer, prefix: string): string[] {
    const { width, height } = this.puzzle;
    return RIMS.flatMap((rim) => {
      const tokens = Array(rim === "top" || rim === "bottom" ? width : height).fill(EMPTY);
      for (const clue of this.cluesOf(layer)) {
        const place = this.placeOf(clue.at[0]);
        if (place.on === "outside" && place.side === rim) tokens[place.index] = tokenOf(layer, clue);
      }
      return tokens.every(isBlank) ? [] : `${prefix}${rim}: ${tokens.join(" ")}`;
    });
  }

  private list(layer: GenreLayer): string[] {
    return this.cluesOf(layer).map((clue) => {
      const isPlain = layer.fields[0]?.type === "bool" && valuesOf(layer, clue).join() === "1" && !clue.value;
      const value = isPlain ? undefined : this.valueText(layer, clue);
      return `${layer.name}: ${clue.at.join(" ")}${value === undefined ? "" : ` = ${value}`}`;
    });
  }

  section(layer: GenreLayer, hasRivalOutside: boolean): string[] {
    if (this.cluesOf(layer).length === 0) return [];
    if (layer.on === "outside") return this.rims(layer, hasRivalOutside ? `${layer.name} ` : "");
    const isDense = this.cluesOf(layer).length > this.puzzle.height;
    const isGrid = layer.on === "regions" || (isDense && (layer.on === "cells" || layer.on === "corners"));
    return isGrid ? [`${layer.name}:`, ...this.grid([layer])[0]] : this.list(layer);
  }
}

/** A user's own rules come last, so that the text needs no other file. */
export function puzzleToText(puzzle: BoardPuzzle, genre: Genre, { withRules = true } = {}): string {
  const writer = new Writer(puzzle);
  const layers = clueLayersOf(genre);
  const main = mainLayers(genre);
  const hasGrid = main.some((layer) => writer.cluesOf(layer).length > 0);
  const [grid, left] = hasGrid ? writer.grid(main) : [[], []];
  const hasRivalOutside = layers.filter(({ on }) => on === "outside").length > 1;
  const rest = layers.filter((layer) => !main.includes(layer) || left.includes(layer));
  const lines = [
    `${puzzle.rules === undefined ? "" : "genre: "}${genre.name} ${puzzle.width}x${puzzle.height}`,
    ...CREDITS.flatMap((key) => (puzzle[key] === undefined ? [] : `${key}: ${quoted(puzzle[key])}`)),
    ...Object.entries(puzzle.options).map(([name, value]) => `${name}: ${optionText(value)}`),
    ...grid,
    ...rest.flatMap((layer) => writer.section(layer, hasRivalOutside)),
    ...(withRules && puzzle.rules ? puzzle.rules.trimEnd().split("\n") : []).map((line) =>
      `${RULES_MARK} ${line}`.trimEnd(),
    ),
  ];
  return `${lines.join("\n")}\n`;
}

/** As it stands at the end of a rules file. */
export const puzzleToComments = (puzzle: BoardPuzzle, genre: Genre): string =>
  puzzleToText(puzzle, genre, { withRules: false }).replace(/^(?=.)/gm, "#| ");
