// A puzzle of any genre as a game, from the layers that its rules declare.
import { fileUnder } from "../../src/base/lists.ts";
import type { Genre, GenreLayer } from "../../src/board/genre.ts";
import { type FigureName, hasFigure, parseLook } from "../../src/board/look.ts";
import { placeName } from "../../src/board/place.ts";
import type { BoardPuzzle } from "../../src/board/puzzle.ts";
import type { Tasks } from "../../src/kits/pencil/door.ts";
import { kitTasks, tasks } from "../engine/client.ts";
import { answerSketch, type Board, looksOf, type Mark, plainGlyphOf, valuesOf } from "../engine/drawing.ts";
import { type Game, type Layer, sitesByName } from "../player/game.ts";
import { MOST_MARKS } from "../player/position.ts";

const WRITTEN: readonly FigureName[] = ["number", "letter", "word"];
const CROSSING: readonly FigureName[] = ["line", "bridge", "track"];

const figuresOf = (look: string) => parseLook(look).figures.map(({ name }) => name);

function inputOf(layer: GenreLayer): Layer["input"] {
  const figures = looksOf(layer).flatMap(figuresOf);
  if (layer.on === "corners") return "none";
  if (layer.on === "sides") return figures.some((name) => CROSSING.includes(name)) ? "centres" : "corners";
  return layer.fields[0].type === "int" && figures.some((name) => WRITTEN.includes(name)) ? "typed" : "painted";
}

function layerOf(layer: GenreLayer, { clues }: BoardPuzzle): Layer {
  const [field] = layer.fields;
  const groups = layer.within && field.type === "int" ? clues[layer.within] : undefined;
  const most = groups ? Math.max(...groups.map(({ at }) => at.length)) : Number.POSITIVE_INFINITY;
  const choices = valuesOf(layer)
    .filter((value) => value <= most)
    .map((value, index) => {
      const sketch = answerSketch(layer, value);
      const plain = field.type === "bool" ? (value ? layer.name : "empty") : (sketch?.texts?.[0] ?? "empty");
      // A figure's number would mean nothing as a pencil mark.
      const symbol = sketch && plainGlyphOf(parseLook(sketch.look).figures[0]);
      return { value, sketch: sketch && { ...sketch, symbol }, word: layer.words?.[index] ?? plain };
    });
  const blanks = choices.filter(({ sketch }) => !sketch).map(({ value }) => value);
  return {
    choices,
    input: inputOf(layer),
    // Regions are as well shown by joining their cells as by parting them.
    blanks: layer.rim === 1 ? [0, 1] : blanks.slice(0, 1),
    note: layer.role === "note" ? layer.name : undefined,
  };
}

/** The places where a clue shows the answer already. */
function givenPlaces(layer: GenreLayer, all: readonly GenreLayer[], { clues }: BoardPuzzle, board: Board): Set<string> {
  const givens = all.flatMap(({ name, gives }) => (gives === layer.name ? (clues[name] ?? []) : []));
  const draws = (figure: FigureName) => looksOf(layer).some((look) => hasFigure(look, figure));
  // Among ships, any clue in a cell is a part of one, or water.
  const showsAnswer = ({ look }: Mark) =>
    (draws("ship") && !hasFigure(look, "text")) || (draws("track") && hasFigure(look, "track"));
  const pictured = board.marks.filter(showsAnswer);
  return new Set([
    ...givens.flatMap(({ at, value }) => (value === "?" ? [] : at)),
    ...pictured.flatMap(({ at }) => at.map(placeName)),
  ]);
}

/** A value is barred where a given or an entry in the same house has it. */
function barring(houses: string[][], genre: Genre, { clues }: BoardPuzzle): Game["barredAt"] {
  const givens = genre.layers.flatMap(({ name, gives }) => (gives ? (clues[name] ?? []) : []));
  const given = new Map(givens.map(({ at, value }) => [at[0], Number(value)]));
  const housesAt = new Map<string, string[][]>();
  for (const house of houses) for (const name of house) fileUnder(housesAt, name, house);
  return ({ values }) =>
    ({ name }) =>
      (housesAt.get(name) ?? []).flat().flatMap((other) => values[other] ?? given.get(other) ?? []);
}

export async function loadGame(question: Game["puzzle"], signal: AbortSignal) {
  const puzzle = (await tasks(signal).read(question)) as BoardPuzzle;
  const { genre, rules, parts, ...table } = await kitTasks<Tasks>("pencil", signal).table(puzzle);
  const [board, ...extras] = parts as [Board, ...typeof parts];
  const layers = table.layers.map(({ layer }) => layerOf(layer, puzzle));
  const sites = table.layers.flatMap(({ layer, sites }, index) => {
    const given = givenPlaces(layer, genre.layers, puzzle, board);
    return sites.filter(({ name }) => !given.has(name)).map((site) => ({ ...site, layer: layers[index] }));
  });
  const game: Game = { puzzle: question, board, extras, rules, layers, sites: sitesByName(sites) };
  game.hasUnreadRules = puzzle.unread !== undefined;
  const hasMarks = layers.some(({ input, choices }) => input === "typed" && choices.length <= MOST_MARKS);
  if (hasMarks && table.houses.length > 0) game.barredAt = barring(table.houses, genre, puzzle);
  return { game, genre, puzzle };
}
