import type { PuzzleError } from "../../../base/errors.ts";
import type { Line } from "../../../base/intake.ts";
import { type Category, type Frame, MOST_CATEGORIES, MOST_CELLS, MOST_POSITIONS } from "../puzzle.ts";
import { gradesOf, numbersOf, PLACE_NOUNS, scaleOf } from "./scales.ts";
import { textsOf } from "./words.ts";

export type Fault = (message: string, fix?: string) => PuzzleError;

/** A category as it was written. */
export interface Listing {
  heading: string;
  /** Its values. There are two ways to take "a, b and c", and the other categories decide. */
  ways: string[][];
  fault: Fault;
}

/** What the text says of the positions. */
export interface Layout {
  size?: number;
  row?: string;
  board?: Frame["board"];
  ring?: Frame["ring"];
  /** The story gives the seats of a ring numbers. */
  isNumbered?: boolean;
  /** The story numbers the positions from some other number than 1, which only a category can do. */
  misnumbered?: PuzzleError;
  /** The name of the category to put in order along the row. */
  axis?: string;
  fault: Fault;
}

const NOT_A_HEADING =
  /^(?:clues?|hints?|notes?|questions?|q|rules?|facts?|tips?|title|puzzle|task|goal|instructions?|remember|answer|solution|source|difficulty|by)$|\b(?:clue|hint|question|puzzle|riddle|teaser)(?: \d+)?$/i;
const CREDIT =
  /\b(?:authors?|by|setters?|edition|date|published|printed|posted|copyright|tags?|teaser|issue|page|warning)\b/i;
const SEPARATOR = /(?<!\d),|,(?!\d{3}\b)|[;|]| \/ /;

const isAside = (heading: string) => CREDIT.test(heading) || NOT_A_HEADING.test(heading);

const unquoted = (value: string) =>
  value
    .trim()
    .replace(/^[`"*]+|[`"*]+$/g, "")
    .replace(/^'(.*)'$/, "$1");

/** The heading and values on a line such as "pet: dog, cat and fox". Undefined if it is some other line. */
export function listingOn(text: string): Omit<Listing, "fault"> | undefined {
  const [, head, list] =
    /^[-*•+ ]*([^:=]+?)\** *(?:[:=](?!=|\d\d)|(?<=^\W*\w+ )- )\** *(\S.*?)\.{0,2} *$/.exec(text) ?? [];
  // "Tips: $5, $8, $11" is a category all the same.
  const isLabelled = NOT_A_HEADING.test(head) && !/^(?:\S+(?: \S+){0,2}, ){2,}\S+(?: \S+){0,2}$/.test(list);
  if (
    !head ||
    isLabelled ||
    /[=!]=|\p{L}:\p{L}|___|\p{Ll}{3}\. (?:They|Their|Each|Can|Who) /u.test(list) ||
    /^\d+(?:[.)] |$)/.test(head)
  )
    return undefined;
  const heading = unquoted(head);
  const bare = list.replace(/^[[{(](.*)[\]})]$/, "$1");
  if (/^one [a-z]+ .* one [a-z]+ /.test(bare)) return { heading, ways: [bare.slice(4).split(/,? and one |, one /)] };
  if (/ (?:is|are|was|were|not|has|lives|goes) /.test(bare) && bare.split(SEPARATOR).length < 4) return undefined;
  const parts = bare.split(SEPARATOR).map(unquoted);
  if (parts.at(-1) === "") parts.pop();
  const last = parts[parts.length - 1] ?? "";
  if (parts.length > 1 && /^(?:and|or) /.test(last))
    return { heading, ways: [[...parts.slice(0, -1), unquoted(last.replace(/^\w+ /, ""))]] };
  const halves = /^(.+?) (?:and|or|&) (.+)$/.exec(last)?.slice(1).map(unquoted);
  const spaced = parts.length === 1 && !halves && /: /.test(text) && !heading.includes(" ") ? last.split(/ +/) : [];
  const ways = [...(halves ? [[...parts.slice(0, -1), ...halves]] : []), parts, spaced].filter(
    ({ length }) => length > 1,
  );
  return ways.length > 0 ? { heading, ways } : undefined;
}

/** The lines that are categories. A title or a credit can look like one, but stands apart or has values that no clue uses. */
export function categoriesAmong(lines: readonly Line[], faultAt: (line: Line) => Fault): Map<Line, Listing> {
  const found = new Map<Line, Listing>();
  for (const line of lines) {
    const listing = listingOn(line.text);
    if (listing) found.set(line, { ...listing, fault: faultAt(line) });
  }
  const prose = lines.flatMap((line) => (found.has(line) ? [] : line.text)).join("\n");
  const isSpaced = ({ text }: Line) => !/[,;|/&]| and | or /.test(text.replace(/^.*?:/, ""));
  const plain = [...found].filter(([line]) => !isSpaced(line));
  const size =
    found.size > 0
      ? sizeOf(
          (plain.length > 0 ? plain : [...found]).map(([, listing]) => listing),
          {},
        )
      : 0;
  const isLinked = (line: Line, test = (_: Listing) => true) =>
    plain.some(([other, listing]) => other !== line && Math.abs(other.number - line.number) <= 1 && test(listing));
  const others = [...found].filter(([line, { heading, ways }]) => {
    const values = ways.find(({ length }) => length === size) ?? ways[0];
    const isOwn = (value: string) =>
      !plain.some(([other, listing]) => other !== line && textsOf(`${listing.ways}`).includes(value.toLowerCase()));
    const used = values.filter(
      (value) => isOwn(value) && (/^\p{Lu}/u.test(value) ? prose : prose.toLowerCase()).includes(value),
    ).length;
    const isApart = !isLinked(line) && plain.some(([other]) => isLinked(other));
    const isTitle = line === lines[0] && /^\p{Lu}\S* [\p{Lu}\d#]/u.test(heading) && plain.length > 2;
    if (used === 0 && NOT_A_HEADING.test(heading) && !(numbersOf(values) && isLinked(line))) return true;
    if (used === 0 && plain.length === 1 && /\p{L}\S* \S+ \S/u.test(`${values}`)) return true;
    if (isSpaced(line) && plain.length > 0)
      return values.length !== size || (used * 2 < size && /^\p{Lu}/u.test(values[0]));
    if (values.length !== size) return (isApart || isTitle || isAside(heading)) && used * 2 <= values.length;
    const isCredit = isAside(heading) && (isApart || !isLinked(line, (other) => !isAside(other.heading)));
    return used === 0 && !numbersOf(values) && (isTitle || isCredit || (isApart && line === lines[0]));
  });
  for (const [line] of others) found.delete(line);
  return found;
}

/** "Everyone drives a different car" names the category "car". */
function nameOf(heading: string): string {
  if (!/^(?:each|every|people|the|they|all|there)\w* | each /i.test(heading)) return heading;
  const last = heading.replace(/^.*[.!?] +/, "");
  const [, after] = /\b(?:different|unique|distinct) (?:for )?(.+)$/i.exec(last) ?? [];
  const [, before] =
    /^the (.+?)(?: in different \w+)? (?:are|were|is)(?: all)?(?: unique| different| as follows)?$/i.exec(last) ?? [];
  const [, object] =
    /^.*\b(?:has|have|are of|owns?|keeps?|their|each \w+(?= an? )) (?:an? |the )?(.+)$/i.exec(last) ?? [];
  return before ?? after ?? object ?? last.replace(/^the /i, "");
}

function sizeOf(listings: readonly Listing[], { size, board }: Pick<Layout, "size" | "board">): number {
  if (board) return board.width * board.height;
  const votes = (count: number) =>
    listings.filter(({ ways }) => ways.some(({ length }) => length === count)).length + (count === size ? 0.5 : 0);
  return listings
    .flatMap(({ ways }) => ways.map(({ length }) => length))
    .reduce((best, count) => (votes(count) > votes(best) ? count : best));
}

/** Checks the categories against each other and the limits, and finds the one, if any, that numbers the row. */
export function frameOf(listings: readonly Listing[], layout: Layout, named = nameOf): Frame {
  if (listings.length > MOST_CATEGORIES)
    throw listings[MOST_CATEGORIES].fault(`a logic grid may have at most ${MOST_CATEGORIES} categories`);
  const { board } = layout;
  const size = sizeOf(listings, layout);
  if (board && size > MOST_CELLS) throw layout.fault(`a board may have at most ${MOST_CELLS} cells, not ${size}`);
  if (!board && size > MOST_POSITIONS)
    throw listings[0].fault(`a logic grid may have at most ${MOST_POSITIONS} positions, not ${size}`);
  const categories: Category[] = [];
  for (const { heading, ways, fault } of listings) {
    const short = named(heading);
    const name = categories.some((other) => other.name === short) ? heading : short;
    const values = ways.find(({ length }) => length === size);
    if (!values)
      throw fault(
        `${name} has ${ways[0].length} values, but ${board ? `the board has ${size} cells` : `the other categories have ${size}`}`,
        "give every category one value for each position",
      );
    if (
      categories.some((other) => other.name.toLowerCase() === name.toLowerCase()) ||
      name === "__proto__" ||
      (board && categories.length > 0 && name === "board")
    )
      throw fault(`there is a category called "${name}" already`);
    const keys = values.map((value) => textsOf(value).join(" "));
    const bad = keys.findIndex((key, index) => key === "" || keys.indexOf(key) < index);
    if (bad >= 0) throw fault(keys[bad] ? `"${values[bad]}" is listed twice` : `${name} has an empty value`);
    const grades = gradesOf(values);
    const numbers = numbersOf(values) ?? grades;
    categories.push({
      name,
      values,
      ...(heading !== name && { heading }),
      ...(numbers && { numbers }),
      ...(grades && { graded: true }),
    });
  }
  if (board) return { size, categories, board };
  if (layout.size !== undefined && layout.size !== size)
    throw layout.fault(`this gives ${layout.size} positions, but the categories have ${size} values`);
  const axis = categories.findIndex((category, index) =>
    layout.axis === undefined
      ? category.numbers && scaleOf(category, index).dimension === "place"
      : category.name.toLowerCase() === layout.axis.toLowerCase(),
  );
  if (axis < 0 && layout.axis !== undefined) throw layout.fault(`there is no category called "${layout.axis}"`);
  const ring = layout.ring && { ring: layout.ring };
  if (axis < 0) return { size, categories, ...(layout.row && { row: layout.row }), ...ring };
  if (categories.length === 1)
    throw listings[0].fault("there is nothing to place", 'add a category, like "pet: dog, cat, fox"');
  const own = placeNounIn(categories[axis].name);
  // Lockers with numbers need not be the houses that stand in a row.
  if (layout.axis === undefined && layout.row && layout.row !== "position" && own !== layout.row && own !== "position")
    return { size, categories, row: layout.row, ...ring };
  return { size, categories, axis, row: own ?? layout.row ?? "position", ...ring };
}

const PLACE_NOUN = new RegExp(`\\b(${PLACE_NOUNS.replaceAll(" ", "|")})s?\\b`, "i");
export const placeNounIn = (text: string) =>
  PLACE_NOUN.exec(text)?.[1]
    .toLowerCase()
    .replace(/^(?:order|ranking|step)$/, "position");

/** Takes a line such as "board: 3x3" into the layout. False if it is no such line. */
export function takeSetting(text: string, layout: Layout, fault: Fault): boolean {
  const [, key = "", value] = /^ *(\w+) *: *(\S.*?) *$/.exec(text) ?? [];
  const sides = /^(?:board|grid)$/i.test(key) ? /^(\d+) *(?:[x×*]|by) *(\d+)\.?$/i.exec(value) : null;
  if (sides) layout.board = { width: Number(sides[1]), height: Number(sides[2]) };
  else if (/^board$/i.test(key) && !value.includes(","))
    throw fault("this is not the size of a board", 'write "board: 3x3", the width first');
  else if (/^axis$/i.test(key)) layout.axis = value;
  else if (/^\d+$/.test(value) && ((placeNounIn(key) && /s$/i.test(key)) || /^size$/i.test(key)))
    Object.assign(layout, { size: Number(value), row: placeNounIn(key) ?? layout.row });
  else return false;
  layout.fault = fault;
  return true;
}
