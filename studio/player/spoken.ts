// What a screen reader says at the cursor.
import { cell, type Place, placeInWords, placeName } from "../../src/board/place.ts";
import { type Point, placeAt } from "../engine/drawing.ts";
import { choiceOf, type Game, type Position, type Site } from "./game.ts";

const AROUND = { above: [0, -0.5], left: [-0.5, 0], right: [0.5, 0], below: [0, 0.5] };

function cluesAt({ board }: Game, place: Place): string[] {
  const isHere = (at: Place) =>
    at.on === "cell" && place.on === "cell" && at.row === place.row && at.column === place.column;
  return board.marks
    .filter(({ at }) => at.some(isHere))
    .map(({ look, texts = [], at }) => {
      const text = texts.filter(Boolean).join(" ");
      return look.includes("number") && at.length === 1 ? `${text}, given` : `${look} ${text}`.trim();
    });
}

export function spokenAt(game: Game, position: Position, cursor: Point, marksAt: (site: Site) => number[]): string {
  const { board, sites } = game;
  const [x, y] = cursor;
  const place = placeAt(cursor, Number.isInteger(x) ? "corner" : "cell", board) ?? cell(0, 0);
  const wordAt = ({ name, layer }: Site, value = position.values[name]) => choiceOf(layer, value)?.word;
  const site = sites.get(placeName(place));
  const marks = site ? marksAt(site).map((value) => wordAt(site, value)) : [];
  const own = site ? [wordAt(site) ?? (marks.length > 0 ? `marks ${marks.join(" ")}` : "empty")] : [];
  const sides = Object.entries(AROUND).flatMap(([way, [across, down]]) => {
    const side = sites.get(placeName(placeAt([x + across, y + down], "side", board) as Place));
    return side && wordAt(side) ? `${wordAt(side)} ${way}` : [];
  });
  const said = [placeInWords(place, board), ...cluesAt(game, place), ...own, ...sides].join(", ");
  return `${said}. ${game.remarkAt?.(position, Math.floor(y), Math.floor(x)) ?? ""}`.trim();
}
