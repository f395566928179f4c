// One line for each of puzz.link's genres.

import type { BoardPuzzle } from "../../../board/puzzle.ts";
import { packed } from "../../../links/codes.ts";
import { ifAny, inTurn, layer, marks, numbers, option, type Part, refused, rooms, type Value } from "./parts.ts";
import { allAround, along, cells, corners, points } from "./places.ts";
import { ARROWS, DOTS, FLEET, HITORI, KAKURO, POLE_COUNTS, SHIPS, TAPA, TREES, UP_TO_FOUR } from "./puzzlink-codes.ts";

type Options = BoardPuzzle["options"];

export interface PuzzlinkFormat {
  genre: string;
  /** The first is the one that is written. */
  ids: string[];
  body: Part;
  /** The site's meaning of the rules on which sources differ. */
  options?: Options;
  /** What each flag sets, or the words for a rule that we lack. */
  flags?: Record<string, Options | string>;
}

function format(genre: string, ids: string, parts: Part[], more?: Partial<PuzzlinkFormat>): PuzzlinkFormat {
  return { genre, ids: ids.split(" "), body: inTurn(...parts), ...more };
}

const NUMBER = numbers("number");
const GIVEN = numbers("given");
const ANY_GIVEN = ifAny(["given"], GIVEN);
const BLOCKS = ifAny(["block"], marks("block", cells));
const COUNTS = numbers("count", along("top", "left"));
const NUMBERED_ROOMS = rooms("room", { numbered: true, inner: "wall" });
const PEARLS = layer("pearl", cells, packed<Value>(3, ["White", "Black"]));
const POLES = ifAny(["given", "block"], inTurn(layer("given", cells, packed<Value>(3, ["Plus", "Minus"])), BLOCKS));

const FULL = { flags: { f: 'the option "full" (the loop goes everywhere)' } };
const OUTSIDE = { flags: { b: {}, o: 'the option "outside" (all shaded cells are outside the loop)' } };
const EMPTY = { flags: { e: 'the option "empty" (a country need not be visited)' } };
const ANTI = { flags: { a: 'the option "anti-magnets"' } };
const UP_TO_THREE = { flags: { t: 'the option "tri" (no region is larger than 3)' } };
/** Links from the site's forerunner mark today's encoding with a flag. */
const MARKED = { flags: { c: {} } };

export const PUZZLINK_FORMATS: readonly PuzzlinkFormat[] = [
  format("slitherlink", "slither slitherlink", [layer("number", cells, UP_TO_FOUR)], FULL),
  format("masyu", "masyu mashu pearl", [PEARLS], FULL),
  format("yajilin", "yajilin yajirin", [layer("arrow", cells, ARROWS)], OUTSIDE),
  format("country-road", "country", [NUMBERED_ROOMS], EMPTY),
  format("numberlink", "numlin numberlink", [NUMBER], { options: { fill: false } }),
  format("numberlink", "arukone", [NUMBER], { options: { fill: true }, flags: { e: { fill: false } } }),
  format("hashi", "hashi hashikake bridges", [numbers("island")], { options: { bridges: 2, loops: true } }),
  format("nurikabe", "nurikabe", [NUMBER]),
  format("hitori", "hitori", [layer("number", cells, HITORI)]),
  format("heyawake", "heyawake heyawacky", [NUMBERED_ROOMS]),
  format("kurodoko", "kurodoko", [NUMBER]),
  format("lits", "lits", [rooms("room", { inner: "wall" })], MARKED),
  format("norinori", "norinori", [rooms("room")]),
  format("tapa", "tapa", [layer("number", cells, TAPA, ["?"])]),
  format("cave", "cave bag", [NUMBER]),
  format("nurimisaki", "nurimisaki", [NUMBER]),
  format("akari", "akari lightup bijutsukan", [layer("block", cells, UP_TO_FOUR)]),
  format("star-battle", "starbattle", [option("stars"), rooms("room")]),
  format("tents", "tents", [COUNTS, marks("tree", cells, TREES)]),
  format("battleships", "battleship", [COUNTS, layer("part", cells, SHIPS), FLEET]),
  format("minesweeper", "mines", [NUMBER], { options: { mines: 0 } }),
  format("magnets", "magnets", [POLE_COUNTS, rooms("plate", { within: POLES })], ANTI),
  format("shakashaka", "shakashaka", [layer("block", cells, UP_TO_FOUR)]),
  format("slant", "gokigen", [layer("number", corners, UP_TO_FOUR)], MARKED),
  format("shikaku", "shikaku", [NUMBER]),
  format("fillomino", "fillomino fillomino01", [GIVEN, refused("given borders")], UP_TO_THREE),
  format("galaxies", "tentaisho", [layer("dot", points, DOTS), refused("holes in its board")]),
  format("kakuro", "kakuro", [KAKURO]),
  format("skyscrapers", "skyscrapers skyscraper building", [numbers("number", allAround), ANY_GIVEN]),
  format("ripple-effect", "ripple hakyukoka", [rooms("room", { within: inTurn(GIVEN, BLOCKS) })]),
  format("suguru", "suguru", [rooms("room", { within: inTurn(GIVEN, BLOCKS) })]),
  format("easy-as-abc", "easyasabc", [option("letters"), numbers("first", allAround), ANY_GIVEN]),
];
