// A board's places in words.
import { listed } from "../../src/base/english.ts";
import { type Place, placeInWords } from "../../src/board/place.ts";
import { placeNamed } from "../engine/drawing.ts";
import type { Voice } from "../hints/hints.tsx";
import { claimIn, type Game } from "./game.ts";

const MOST_NAMED = 3;

function areaOf({ board }: Game, places: Place[]): string {
  const cells = places.filter((place) => place.on === "cell");
  for (const [line, length] of [
    ["row", board.width],
    ["column", board.height],
  ] as const) {
    const isLine = cells.length === length && cells.every((cell) => cell[line] === cells[0][line]);
    if (isLine) return `${line} ${cells[0][line] + 1}`;
  }
  const named = (cells.length > 0 ? cells : places).map((place) => placeInWords(place, board));
  if (named.length === 0) return "the whole board";
  return named.length > (cells.length > 0 ? MOST_NAMED : 1)
    ? `the highlighted places, from ${named[0]}`
    : listed(named);
}

export function boardVoice(game: Game): Voice {
  const placesOf = (names: readonly string[]) => names.flatMap((name) => placeNamed(name, game.board) ?? []);
  return {
    where: ({ focus }) => areaOf(game, placesOf(focus)),
    fault(fact) {
      const claim = claimIn(game, fact);
      const place = claim ? placeInWords(claim.site.at, game.board) : fact.name;
      if (!claim?.holds) return `${place} has lost a candidate that it needs`;
      return claim.site.layer.input === "typed" ? `${place} is not ${claim.choice.word}` : place;
    },
  };
}
