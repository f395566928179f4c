import { orError, PuzzleError } from "../../../base/errors.ts";
import { contentLines, errorAt, type Line, type Source } from "../../../base/intake.ts";
import { asUnread, commentsIn } from "../../losses.ts";
import { takeTitle } from "../../titles.ts";
import { type LogicPuzzle, MOST_CLUES } from "../puzzle.ts";
import { type Draft, readClues, supposedFrame } from "./assemble.ts";
import {
  describesRow,
  type Fault,
  frameOf,
  type Layout,
  type Listing,
  listingOn,
  takeIntroduction,
  takeSetting,
} from "./categories.ts";
import { questionsIn } from "./questions.ts";
import { conditionOf, settingOf } from "./sentences.ts";
import type { Setting } from "./token.ts";
import { Unclear, wordsOf } from "./words.ts";

const LONGEST_LINE = 5000;
const LABEL =
  /^ *(?:(?:clue|hint|fact|rule) *#?(\d+|[a-z]) *[:.)-]|\((\d+|[a-z])\)|(\d+) *[.):](?!\d)|([a-z])[.)] |[-*•+] ) */i;
const INSTRUCTION =
  /\b(?:clues?|hints?|questions?|puzzle|solve|answer|luck|determine|work out|figure out|find out|facts|constraints|rules|following|characteristics)\b/i;
const SENTENCE_LIST = /^ *(the [a-z]+(?: [a-z]+)?) (?:are|were):? (.+,.+|.+ and .+)$/i;

/** The puzzles of a file. A first line that comes round again starts another. */
export function* readText(source: Source): Generator<LogicPuzzle | PuzzleError> {
  const lines = contentLines(source).filter(({ text }) => /[\p{L}\d]/u.test(text) && !/^\s*```/.test(text));
  const long = lines.find(({ text }) => text.length > LONGEST_LINE);
  if (long) throw errorAt(source, long, `a line may have at most ${LONGEST_LINE} characters`);
  const opening = (text: string) => text.split(":")[0];
  const starts = lines.flatMap(({ text }, index) =>
    index === 0 ||
    (opening(text) === opening(lines[0].text) && lines.slice(0, index).some((line) => LABEL.test(line.text)))
      ? [index]
      : [],
  );
  const comments = commentsIn(source);
  if (starts.length < 2) return yield readPuzzle(source, unwrapped(lines), comments);
  for (const [index, start] of starts.entries())
    yield orError(() => readPuzzle(source, unwrapped(lines.slice(start, starts[index + 1])), comments));
}

/** Joins a list or a numbered clue that runs on to the next line. */
function unwrapped(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let lastNumber = 0;
  for (const line of lines) {
    const previous = joined.at(-1);
    const before = previous?.text.trimEnd() ?? "";
    const isFresh = LABEL.test(line.text) || line.text.includes(":") || line.number > lastNumber + 1;
    const numbered = /^\W*(?:clue )?\d/i.test(before) && LABEL.test(before);
    const runsOn =
      before.endsWith(",") ||
      (numbered && !/[.!?]$/.test(before) && /^ +\S|^\p{Ll}/u.test(line.text) && !line.text.trimEnd().endsWith("?")) ||
      / (?:the|of|who|and|to|than|is|an?)$/.test(before);
    if (previous && runsOn && !isFresh) previous.text = `${before} ${line.text.trim()}`;
    else joined.push({ ...line });
    lastNumber = line.number;
  }
  return joined;
}

function readPuzzle(source: Source, written: readonly Line[], comments: string[]): LogicPuzzle {
  const { title: quoted, rest: lines } = takeTitle(source, written);
  const faultAt =
    (line: Line): Fault =>
    (message, fix) =>
      errorAt(source, line, message, { fix });
  const start = { file: source.name, line: lines[0]?.number ?? source.firstLine };
  const layout: Layout = { fault: (message, fix) => new PuzzleError(message, { ...start, fix }) };
  const listings: Listing[] = [];
  const prose: Line[] = [];
  let lastListing = 0;
  for (const line of lines) {
    if (takeSetting(line.text, layout, faultAt(line))) continue;
    const listing = listingIn(line.text, listings, prose);
    if (listing) {
      listings.push({ ...listing, fault: faultAt(line) });
      lastListing = line.number;
    } else prose.push(line);
  }
  if (listings.length === 0)
    throw new PuzzleError("this logic puzzle has no categories", {
      ...start,
      fix: 'list each one before the clues, like "pet: dog, cat, fox"',
    });

  const names = settingOf(frameOf(listings, { ...layout, axis: undefined }));
  const introduction: string[] = [];
  const asked: string[] = [];
  const passedOver = [...comments];
  const drafts: Draft[] = [];
  for (const line of prose) {
    const label = LABEL.exec(line.text);
    const number = label?.slice(1).find(Boolean);
    const text = line.text.slice(label?.[0].length).trim();
    // A question may follow a clue, or the story, on the same line.
    const [, said = "", question] =
      /^(.*?[.!] +)??(?:(?:the )?(?:question|q)(?: is)? *[:.] *)?([^.!]*\?)$/i.exec(text) ?? [];
    const isQuestion =
      question !== undefined && (!number || /\b(?:wh\w+|how)\b/i.test(question.split(" ").slice(0, 2).join(" ")));
    if (isQuestion && (line.number > lastListing || /^wh/i.test(question)) && categoriesNamed(names, question) > 0)
      asked.push(question);
    else if (isQuestion && line.number > lastListing) passedOver.push(`the question "${question}"`);
    const statement = isQuestion ? said.trim() : text;
    const early = line.number < lastListing;
    if (statement === "") {
      if (early) introduction.push(text);
    } else if (!number && isStory(names, statement, early)) {
      takeIntroduction(statement, layout, faultAt(line));
      if (early && !statement.endsWith(":")) introduction.push(text.replace(/^#+ */, ""));
      else if (!/^\W*\w+\W*$/.test(statement)) passedOver.push("the remarks among the clues");
    } else {
      const column = line.text.indexOf(statement) + 1;
      const fault: Draft["fault"] = (message, fix, at = { start: 0, end: statement.length }) =>
        errorAt(source, line, message, { fix, column: column + at.start, length: at.end - at.start });
      drafts.push({ text: statement, number, line: line.number, fault });
    }
  }
  if (drafts.length > MOST_CLUES)
    throw drafts[MOST_CLUES].fault(`a logic puzzle may have at most ${MOST_CLUES} clues`, "leave some out");
  const declared = frameOf(listings, layout);
  const setting = settingOf(
    supposedFrame(
      declared,
      drafts.map(({ text }) => text),
    ),
    introduction,
  );
  const { frame, clues } = readClues(declared, setting, drafts);
  const isTitle =
    quoted === undefined &&
    introduction.length > 0 &&
    introduction[0].length < 60 &&
    !introduction[0].endsWith(".") &&
    !describesRow(introduction[0]);
  const title = isTitle ? introduction.shift() : quoted;
  const questions = asked.flatMap((text) => questionsIn({ ...setting, frame }, text));
  const asksTwice = (text: string, index: number) =>
    questions.findIndex((other) => other.text.toLowerCase() === text.toLowerCase()) < index;
  return {
    ...(title && { title }),
    introduction,
    ...frame,
    clues,
    questions: questions.filter(({ text }, index) => !asksTwice(text, index)),
    ...asUnread(passedOver),
  };
}

/** A category, also as a sentence before the clues: "The pets are a dog, a cat and a fox." */
function listingIn(
  text: string,
  listings: readonly Listing[],
  prose: readonly Line[],
): Omit<Listing, "fault"> | undefined {
  const [, heading, list] = SENTENCE_LIST.exec(text) ?? [];
  const listing = heading ? listingOn(`${heading}: ${list.replace(/\b(?:an?|the) /g, "")}`) : listingOn(text);
  if (!listing) return undefined;
  const values = listing.ways[0];
  if (!heading) {
    // Without commas, only a fitting count shows that these are values: "Warning: read carefully".
    const spaced = !/[,;|/&]| and | or /.test(text.slice(text.indexOf(":")));
    return spaced && listings.length > 0 && !listings[0].ways.some(({ length }) => length === values.length)
      ? undefined
      : listing;
  }
  const known = listings.flatMap(({ ways }) => ways.flat()).map((value) => value.toLowerCase());
  const mentionsKnown = known.some((value) => ` ${text.toLowerCase().replace(/[,.]/g, " ")} `.includes(` ${value} `));
  const isList =
    values.every((value) => value.split(" ").length <= 3) && !/\b(?:numbered|in a|from|next|each)\b/.test(list);
  return isList && !mentionsKnown && !prose.some((line) => LABEL.test(line.text)) ? listing : undefined;
}

function categoriesNamed({ mentions }: Setting, text: string): number {
  const words = wordsOf(text);
  const named = words.flatMap((word, index) =>
    /^\d+$|^(?:one|two|three|four|five|six)$/.test(word.text) && mentions.lengthAt(words, index) < 2
      ? []
      : mentions.itemsAt(words, index).slice(0, 1),
  );
  return (
    new Set(named.map(({ category }) => category)).size +
    (/\b(?:house|position|seat) \d|\b(?:first|second|third|last|middle|centre|center)\b/i.test(text) &&
    text.endsWith("?")
      ? 1
      : 0)
  );
}

/** True for a line that sets the scene. Whatever might be a clue is read as one, so that none is dropped. */
function isStory(setting: Setting, text: string, beforeCategories: boolean): boolean {
  const named = categoriesNamed(setting, text);
  if (named === 0)
    return (
      beforeCategories ||
      describesRow(text) ||
      /^#|:$/.test(text) ||
      (INSTRUCTION.test(text) && !/\b(?:false|lie|lies|lying|untrue|wrong)\b/i.test(text)) ||
      /^(?:there are \w+ \w+|each \w+ .*\bdifferent\b.*)\.?$/i.test(text)
    );
  if (!beforeCategories || (named > 1 && text.endsWith("."))) return false;
  if (/\b(?:not|left of|right of|next to|than|between)\b|n't/i.test(text) && !describesRow(text)) return false;
  try {
    conditionOf({ ...setting, frame: supposedFrame(setting.frame, [text]) }, text);
    return false;
  } catch (error) {
    if (error instanceof Unclear) return true;
    throw error;
  }
}
