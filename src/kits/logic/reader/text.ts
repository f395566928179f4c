import { orError, PuzzleError, type Suspect } from "../../../base/errors.ts";
import { contentLines, errorAt, type Line, type Source } from "../../../base/intake.ts";
import { asUnread, commentsIn } from "../../losses.ts";
import { takeTitle } from "../../titles.ts";
import { type Frame, type LogicPuzzle, MOST_CLUES } from "../puzzle.ts";
import { type Draft, readClues, supposedFrame } from "./assemble.ts";
import { categoriesAmong, frameOf, type Layout, type Listing, listingOn, takeSetting } from "./categories.ts";
import { categoriesIn, listsIn } from "./discover.ts";
import { questionsIn } from "./questions.ts";
import { numbersOf } from "./scales.ts";
import { settingOf } from "./sentences.ts";
import { describesRow, namedIn, roleOf, takeLayout, unread } from "./story.ts";
import { numberOf, singular, stem, textsOf } from "./words.ts";

const LONGEST_LINE = 5000;
const LABEL =
  /^ *(?:(?:clue|hint|fact|rule) *#?(\d+|[a-z]) *[:.)-]|\((\d+|[a-z])\)(?! *\d{4}\b.*(?:rights|press|ltd|inc)\b)|(\d+) *(?:[.):](?!\d)|- )|([a-z])[.)] |[-*•+] |(?:\w+ ){0,2}(?:clue|hint|fact|rule|note|tip|thing|remember|information|n\.?b|p\.?s)s?(?:[:.]| -) ) */i;
const SENTENCE_END = /(?<=[.!?]"?)(?<!\b(?:Mrs?|Ms|Dr|St|Prof|No|[A-Z]|[ap]\.m)\.) +(?=["(]?\p{Lu})/u;
/** The fact in "Given that Ada has the dog, who has the fish?" */
const BEFORE_QUESTION = /(?<=^(?:Given|Assuming|Knowing|If) [^,]+), (?=wh|how)|, so (?=wh|how)/;
const AROUND_QUESTION = /^(?:.*?\b(?:question[^:.,]*|q)[:.,]|so,? |[*_]+) *(?=wh|how)|[*_]+$/gi;
/** What is true of any grid: "In each house lives a person with a different nationality". */
const PREMISE =
  /^(?:[Tt]here are|(?:\w+ )?[Ee]ach|[Ee]very\w*|[Tt]hese|[Nn]o) \P{Lu}*\b(?:different|unique|a certain|the same)\b\P{Lu}*$/u;
const CHATTER =
  /\b(?:clues?|hints?|questions?|puzzle|riddle|solv\w+|answers?|solution|luck|fun|enjoy|thanks|comments?|determine|(?:work|figure|find) out|facts|constraints|rules|following|characteristics|each|every\w*|different|same|you|your|https?|www|copyright)\b|^[#©]|:$|^there are|^\W*\w+\W*$/i;

/** A numbered clue, or else one sentence of prose. */
interface Passage extends Draft {
  line: number;
  isQuestion: boolean;
}

/** The puzzles of a file. A first line that comes round again after clues starts another. */
export function* readText(source: Source): Generator<LogicPuzzle | PuzzleError> {
  const lines = contentLines(source).filter(({ text }) => /[\p{L}\d]/u.test(text) && !/^\s*```/.test(text));
  const long = lines.find(({ text }) => text.length > LONGEST_LINE);
  if (long) throw errorAt(source, long, `a line may have at most ${LONGEST_LINE} characters`);
  const opening = (text: string) => (listingOn(text) ? text.split(":")[0] : text);
  const firstClue = lines.findIndex(({ text }) => LABEL.test(text) && !listingOn(text));
  const starts = lines.flatMap(({ text }, index) =>
    index === 0 || (firstClue >= 0 && index > firstClue && opening(text) === opening(lines[0].text)) ? [index] : [],
  );
  const comments = commentsIn(source);
  if (starts.length < 2) return yield readPuzzle(source, unwrapped(lines), comments);
  for (const [index, start] of starts.entries())
    yield orError(() => readPuzzle(source, unwrapped(lines.slice(start, starts[index + 1])), comments));
}

/** Joins what runs on to the next line, and parts numbered clues or categories that share one. Columns do not move. */
function unwrapped(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let lastNumber = 0;
  for (const line of lines) {
    const previous = joined.at(-1);
    const before = previous?.text.trimEnd() ?? "";
    const isFresh = LABEL.test(line.text) || /^[^.]*:/.test(line.text) || line.number > lastNumber + 1;
    const isOpen =
      !/[.!?:]$/.test(before) &&
      (LABEL.test(before) || (before.length > 60 && !listingOn(before) && /[.!?]/.test(line.text)));
    const runsOn =
      /,$| (?:the|of|who|and|to|than|is|an?)$/.test(before) ||
      (isOpen && /^ +\S|^\p{Ll}/u.test(line.text) && !/\? *$/.test(line.text));
    if (previous && runsOn && !isFresh) previous.text = `${before} ${line.text.trim()}`;
    else joined.push({ ...line });
    lastNumber = line.number;
  }
  return joined.flatMap((line) => {
    const cuts = [
      0,
      ...Array.from(
        line.text.matchAll(
          /(?<=[a-z][.!?:]) (?=\(?\d\d?[.)] \p{Lu})|(?<=^\D.*\p{Ll}{3}[.!]) (?=\p{Lu}[^.:]*: [^.:,]+, )/gu,
        ),
        ({ index }) => index,
      ),
    ];
    return cuts.map((cut, index) => ({ ...line, text: " ".repeat(cut) + line.text.slice(cut, cuts[index + 1]) }));
  });
}

function passagesOn(source: Source, line: Line): Passage[] {
  const label = LABEL.exec(line.text);
  const number = label?.slice(1).find(Boolean);
  const texts: string[] = [];
  for (const sentence of line.text
    .slice(label?.[0].length)
    .trim()
    .split(SENTENCE_END)
    .flatMap((each) => (each.endsWith("?") ? each.split(BEFORE_QUESTION) : each))) {
    const continues =
      (number !== undefined || /^(?:She|He|Her|His|It|Its)\b/.test(sentence)) && !sentence.endsWith("?");
    texts.push(continues && texts.length > 0 ? `${texts.pop()} ${sentence}` : sentence);
  }
  return texts.filter(Boolean).map((written) => {
    const isQuestion = /\?["*_]*$/.test(written) && (!number || /^(?:\w+,? )?(?:wh\w+|how)\b/i.test(written));
    const text = isQuestion
      ? written.replace(AROUND_QUESTION, "")
      : written.replace(/^\(([^()]*)\)\.?$|^(?:Given|Assuming|Knowing|If(?=[^,]*$(?<![.!])))(?: that)? /, "$1");
    const column = Math.max(0, line.text.indexOf(text)) + 1;
    const fault: Draft["fault"] = (message, fix, at = { start: 0, end: text.length }) =>
      errorAt(source, line, message, { fix, column: column + at.start, length: at.end - at.start });
    return { text, number, line: line.number, isQuestion, fault };
  });
}

/** The categories of a puzzle that gives few or none of them a line. */
function discovered(passages: readonly Passage[], listed: readonly Listing[], layout: Layout): Listing[] {
  const isNumbered = passages.some(({ number }) => number);
  const isClue = ({ number, isQuestion, text }: Passage) =>
    isQuestion || (!describesRow(text) && (isNumbered ? number : !CHATTER.test(text)));
  const listings = [...listed];
  const counts = passages.flatMap(({ text }) => textsOf(text)).map(numberOf);
  // The 3 of "1st, 2nd, 3rd and 4th" is no count.
  const size =
    listed[0]?.ways[0].length ??
    layout.size ??
    counts.find((count, at) => count > 2 && !counts.slice(at, at + 4).includes(count + 1));
  for (const passage of passages.filter(({ number, isQuestion }) => !number && !isQuestion))
    for (const found of listsIn(passage.text, size)) {
      const [values] = found.ways;
      const clues = passages.filter((other) => other !== passage && isClue(other));
      const said = ` ${clues.flatMap(({ text }) => textsOf(text).map(singular)).join(" ")} `;
      const used = values.filter((value) => said.includes(` ${textsOf(value).map(singular).join(" ")} `)).length;
      const isUsed =
        listed.length > 1
          ? used * 2 >= values.length
          : used > 0 || numbersOf(values) || /^The \w+ (?:are|were)/.test(passage.text);
      const isNew = !listings.some(({ ways }) => ways.flat().some((value) => values.includes(value)));
      const fits = values.length === (listings[0]?.ways[0].length ?? layout.size ?? values.length);
      if (isUsed && isNew && fits && !(numbersOf(values) && describesRow(passage.text)))
        listings.push({ ...found, fault: passage.fault });
    }
  if (listed.length > 0 || listings.length > 1) return listings;
  const frame: Frame = listings.length > 0 ? frameOf(listings, layout) : { size: layout.size ?? 0, categories: [] };
  const [story, clues] = [false, true].map((wanted) =>
    passages.filter((each) => Boolean(isClue(each)) === wanted).map(({ text }) => text),
  );
  const found = categoriesIn(
    { row: "house", ...frame },
    story,
    clues.flatMap((text) => text.replace(/\?$/, "").split(/[.?] |\.$/)),
  );
  return [...listings, ...found.map((listing) => ({ ...listing, fault: layout.fault }))];
}

/** Sorts the lines into title, categories, story, clues and questions, in whatever order they come. */
function readPuzzle(source: Source, written: readonly Line[], comments: string[]): LogicPuzzle {
  const { title: quoted, rest } = takeTitle(source, written);
  const faultAt = (line: Line) => (message: string, fix?: string) => errorAt(source, line, message, { fix });
  const start = { file: source.name, line: rest[0]?.number ?? source.firstLine };
  const layout: Layout = { fault: (message, fix) => new PuzzleError(message, { ...start, fix }) };
  const lines = rest.filter((line) => !takeSetting(line.text, layout, faultAt(line)));
  const listed = categoriesAmong(lines, faultAt);
  const passages = lines.filter((line) => !listed.has(line)).flatMap((line) => passagesOn(source, line));
  // Some posts number their premises, before the clues.
  for (const passage of passages.filter(({ number }) => number)) {
    if (!PREMISE.test(passage.text)) break;
    passage.number = undefined;
  }
  const isMeasured = [...listed.values()].some(({ ways }) => numbersOf(ways[0]));
  const isScene = ({ number, text }: Passage) =>
    !number || (describesRow(text) && /^(?:there are|the \w+ has|\w+ \w+s (?:stand|sit|are))/i.test(text));
  const isAboutAll = ({ text }: Passage) =>
    !/\b(?:between|apart|away|above|below|than|(?:left|right) of|and \p{Lu}\w+ (?:are|\w+) (?:next|side|adj))/u.test(
      text,
    );
  for (const passage of passages)
    if (isScene(passage) && isAboutAll(passage)) takeLayout(passage.text, layout, isMeasured, passage.fault);
  const headings = Array.from(listed, ([line, { heading }]) => passagesOn(source, { ...line, text: heading })).flat();
  const listings = discovered([...passages, ...headings], [...listed.values()], layout);
  if (listings.length === 0)
    throw layout.fault(
      "this logic puzzle has no categories",
      'list each one before the clues, like "pet: dog, cat, fox"',
    );
  const declared = frameOf(listings, layout);
  if (layout.misnumbered && declared.axis === undefined) throw layout.misnumbered;

  const names = settingOf(
    supposedFrame(
      declared,
      passages.filter((each) => !isScene(each) || !CHATTER.test(each.text)).map(({ text }) => text),
    ),
  );
  const lastListing = Math.max(0, ...Array.from(listed.keys(), ({ number }) => number));
  const isNumbered = passages.some(({ number }) => number);
  const [story, asked, drafts]: Passage[][] = [[], [], []];
  const suspects: Suspect[] = [];
  for (const passage of passages) {
    const { text, line, isQuestion, fault } = passage;
    const named = namedIn(names, text);
    const kinds = new Set(named.map(({ category }) => category)).size;
    if (kinds < 2 && /\||__|\.{4}|\[\w*\]/.test(text)) continue;
    // Without numbers to go by, whatever follows the categories is a clue unless it is plainly talk.
    const isHeadings = textsOf(text).every((word) => names.mentions.headingStems.has(stem(word)));
    const isTalk =
      (named.length === 0 && (describesRow(text) || isHeadings)) || (named.length < 2 && CHATTER.test(text));
    const isAmongClues =
      (lastListing > 0 ? line > lastListing : drafts.length > 0) && (kinds > 0 || !isNumbered) && !isTalk;
    const isAsked =
      isQuestion &&
      /\b(?:wh\w+|how)\b/i.test(text) &&
      (kinds > 0 || /\d|\b(?:first|second|third|last|middle)\b/.test(text));
    // "Who bought the $4 fudge?" takes for granted what the fudge cost.
    const isLoaded =
      /^why\b|\b(?:seeing|now|given) that\b|\b(?:since|because|knowing)\b/i.test(text) ||
      (kinds > 1 && text.split(/\bwh(?:o|at|ich|ere)\b(?<=^\w+|(?:and|,) \w+)/i).length < 3);
    const isClue = !isQuestion && (!isScene(passage) || isAmongClues);
    const role = isAsked ? isLoaded && "suspect" : isClue ? "clue" : roleOf(names, text, fault);
    if (role === "suspect") suspects.push({ text, refusal: unread(text, fault).problem });
    (isAsked ? asked : role === "clue" ? drafts : story).push(passage);
  }
  if (drafts.length > MOST_CLUES)
    throw drafts[MOST_CLUES].fault(`a logic puzzle may have at most ${MOST_CLUES} clues`, "leave some out");

  const firstClue = Math.max(
    lastListing,
    drafts.find(({ number }) => number || !isNumbered)?.line ?? Number.POSITIVE_INFINITY,
  );
  const opening = story.filter(({ line, text }) => (line < firstClue || describesRow(text)) && !text.endsWith(":"));
  const introduction = [...new Set(opening.map(({ line }) => line))].map((at) =>
    opening.flatMap(({ line, text }) => (line === at ? text.replace(/^#+ */, "") : [])).join(" "),
  );
  const setting = settingOf(
    supposedFrame(
      declared,
      drafts.map(({ text }) => text),
    ),
    introduction,
  );
  const { frame, clues, remarks } = readClues(declared, setting, drafts, layout.isNumbered);
  const [first = "."] = introduction;
  const title =
    quoted === undefined && first.length < 60 && !first.endsWith(".") && !describesRow(first)
      ? introduction.shift()
      : quoted;
  const questions = new Map(
    asked
      .flatMap(({ text }) => questionsIn({ ...setting, frame }, text))
      .map((each) => [each.text.toLowerCase(), each]),
  );
  const isPassedOver = story.some((each) => !opening.includes(each) && !/^\W*\w+\W*$/.test(each.text));
  return {
    ...(title && { title }),
    introduction,
    ...frame,
    clues,
    questions: [...questions.values()],
    ...(suspects.length > 0 && { suspects }),
    ...(remarks.length > 0 && { remarks }),
    ...asUnread([...comments, ...(isPassedOver ? ["the remarks among the clues"] : [])]),
  };
}
