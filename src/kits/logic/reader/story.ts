import { sensesOf } from "./amounts.ts";
import { type Fault, type Layout, placeNounIn } from "./categories.ts";
import { isHuman, isKin, isVerb } from "./lexicon.ts";
import { attempt, readingsOf } from "./sentences.ts";
import type { Setting } from "./token.ts";
import { firstMatch, NUMBER, numberOf, stem, textsOf, Unclear, wordSet, wordsOf } from "./words.ts";

// What the prose around the clues says of the layout, and whether the rest of it may hold a rule.

const ROW =
  /\bin a (?:straight |single )?(?:row|line|queue)\b|\b(?:from (?:the )?)?left to right\b|\bside by side\b|\blined? up\b|\b(?:next|adjacent) to (?:each other|one another)\b|\bfrom the (?:left|bottom|ground)(?: up)?\b|\bin positions(?= \d)/gi;
const RING = /\bin a (?:circle|ring)\b|\b(?:round|circular) table\b|\b(?:sit|sat|seat)\w* a?round (?:a|the) \w/i;
const COUNTED = new RegExp(
  `\\b(${NUMBER}) (?:(?!of )[a-z-]+ ){0,2}(house|position|seat|floor|lane|locker|room|stall|chair|desk|plot|berth|cottage|tent)s\\b`,
);
const countIn = (text: string) => firstMatch(COUNTED, text.toLowerCase());
const NUMBERED = new RegExp(
  `\\b(?:numbered|labell?ed|numbers (?:run|go|start)|starting)(?: from| at| with)? (${NUMBER}|[a-z]\\b(?= to|-))`,
  "i",
);
/** These say only what is taken for granted anyway. */
const USUAL =
  /\b(?:1|one|first(?: house)?)(?: is| being)? \(?(?:on|at) the (?:far )?left\)?(?:,? (?:to|and) (?:\w+ )?\w+(?: is)? \(?(?:on|at) the (?:far )?right)?|\b(?:first house|house 1) is the leftmost\b|\b(?:in (?:statement|clue) \d+, )?"?(left|right)"? means your \1\b|\b(?:as seen from )?across the street\b|\bfacing (?:the (?:centre|center|middle|table)|inwards?)/g;
/** These may change what the clues mean, or what a solution is, so no count of solutions shows them to be harmless. */
const UPSETS = new RegExp(
  [
    /\b(?:liars?|(?<=\b(?:one|some\w*|each|these|them|they|clues?|hints?)\b.*)(?:lying|false|untrue)|(?:is|be) lying(?=[.,!])|a lie|fibs?|falsehoods?|untruths?|(?:not|never|don't) (?:believe|trust) (?:every\w*|all)|lie[sd](?=[.,!]| about| when)|(?:tell\w*|told) (?:the truth|lies))\b/,
    /"(?:\w+ )?(?:(?:ahead|left|right) of|next to|behind|before|after)"|\b(?:odd one out|alphabetical\w*|typo|^\W*(?:correction|edit|update)\b|what follows|of the following (?!clues)|not always (?:\w+ )?(?:honest|true|truthful))/,
    /\b(?:one|two|some|each) of (?:these|them|those|the(?: \w+){1,2}(?= (?:is|are) (?:not t|un|wrong|incorrect|mistaken))) (?:(?:is|are) (?:not |un|an? )?(?:true|reliable|wrong|incorrect|mistaken|trick|trap|fake)|shares?|ha(?:s|ve) (?:no|two|the same))\b(?<!no two of .*)/,
    /\bnot (?:each|every\w*|all)\b|(?:\bnot|n't) (?:\w+ ){0,3}different\b|\b(?:may|can|might) (?:share|repeat|have the same)\b/,
    /(?:"|\b(?:\w+er|more|less|left|right|before|next to)(?: of| than)?) (?:\w+ )?(?:means?\b|=)/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const A_CLUE =
  /\b(?:(?:the|these|each|every|one|some|of) (?:\w+ )?(?:clue|hint|statement)s?|of the\w* (?:\w+ )?(?:facts|sentences)|(?:clue|statement) \d+)\b/;
/** All that may be said of the clues: to use them, where they are, and that they hold. */
const OF_USING_CLUES =
  /\b(?:us(?:e|ing)|with|from|given|on|read(?:ing)?|study|follow|need|help of|(?:here|below) are)(?: \w+)? (?:the|these|each|every)(?: (?!first|last|second|third)\w+)? (?:clue|hint|statement)s?\b(?!,? (?:but|except|one|backw))|^\W*the (?:clue|hint)s\W*$|\b(?:the|these|each|every) (?:\w+ (?=\w+s ))?(?:clue|hint|statement)s?(?: below| given| provided)?(?::$| (?:(?:is|are|were|will|should|can|might be) )?(?:all )?(?:below|above|as|given|listed|provided|numbered|here|these|true|correct|enough|sufficient|needed|you|to|help|tell|give|lead|follow)\b)|.*\birrelevant\b/g;
/** Whatever else is said of a row may turn it round, renumber it or leave a gap in it. */
const OF_THE_ROW =
  /\b(?:(?:on|to|from|at) the (?:far )?(?:left|right|top)|(?:left|right)(?: (?:of|to (?:left|right)|and|or)|most)|(?:f[au]rthest|directly|immediately) (?:left|right)|seen from|from behind|point of view|directions|a side|loops?|wraps? a?round|next (?:to|door)|beside|adjacent|opposite|top to bottom|(?:their|the|house|seat) number(?:s|ing)|count\w* from|empty|vacant|unoccupied)\b/;
const LOGIC =
  wordSet(`no not never none nobody either neither only both except unless than between before after last middle end ends
  corner up down order respectively differ differs match matches equal equals twice half sum total together apart alternate odd even
  same nothing initial initials letter letters`);
/** A rule that names no item needs such a word. */
const carriesLogic = (word: string) =>
  LOGIC.has(word) || numberOf(word) >= 0 || /...est$|creas|scend/.test(word) || sensesOf(word).length > 0;
const OF_THEM =
  /\b(?:they|them|their|one of (?:his|her|my)|(?:some|no) ?(?:one|body)|neighbou?rs?|(?:wo)?men|ladies|twins|couples?)\b|^the \w+est (?:ha[sd]|\w+s)\b/;
const SOME_OF_THEM =
  /^(?:whoever|those|any(?:one|body)|(?:each|every\w*) (?:\w+ )?(?:in|with|who|that|matches)\b(?!.*\bdifferent))\b/;
/** What holds of any grid, sets the task or talks to the solver. */
const STOCK =
  /\b(?:each|every\w*|different|unique|distinct|(?:the same|shares?)(?<=\b(?:no|none|nobody|never)\b.*)|characteristics|solv\w+|riddle|puzzles?|answers?|(?:work|figure|find) out|determine|(?<=^|to |you |, )(?:match|find))\b/;
const COMPARES = /\b(?:than|before|after|n?either) /;
const IN_PASSING = /\b(?:for (?:instance|example)|such as|including|like an?|ago|since|anything|everything|whether)\b/i;

export const describesRow = (text: string) => text.search(ROW) >= 0 || RING.test(text) || countIn(text) !== null;

/** Takes what a sentence says of the positions into the layout. Where amounts could order the grid, a row must be said outright. */
export function takeLayout(text: string, layout: Layout, isMeasured: boolean, fault: Fault): void {
  const counted = countIn(text);
  const start = NUMBERED.exec(text);
  const isSaid =
    !isMeasured ||
    /\b(?:row|line(?!.up)|queue|left|stand|sit|live|there are|positions \d)/i.test(text.replace(/lined? up/i, ""));
  const isRow =
    isSaid &&
    text.search(ROW) >= 0 &&
    !/\b(?:won|wins?|times|days|nights|weeks|years|games) (?:\w+ )?in a row/i.test(text);
  if (RING.test(text)) layout.ring ??= { numbered: 1 };
  if (layout.ring) {
    layout.row = "seat";
    if (/\bnumbered\b/i.test(text) && !layout.isNumbered) [layout.isNumbered, layout.ring.numbered] = [true, 0];
    if (/clockwise/i.test(text)) layout.ring.numbered = /(?:anti|counter)\W?clockwise/i.test(text) ? -1 : 1;
    if (/\bfac\w+ (?:out|away)|\bbacks? to\b/i.test(text)) layout.ring.outward = true;
  } else if (isRow || (counted && (!isMeasured || start || (isSaid && /house|seat|floor/i.test(counted[2]))))) {
    layout.row = counted?.[2] ?? layout.row ?? (/\bhouses\b/i.test(text) ? "house" : "position");
  } else if (!start || (!layout.row && !placeNounIn(text))) return;
  layout.row ??= placeNounIn(text);
  if (/\bnot\b(?! necessarily)|n't/i.test(text) && (isRow || start || RING.test(text)))
    throw fault("this denies a layout, and does not say what the layout is");
  if (start && numberOf(start[1].toLowerCase()) !== 1)
    layout.misnumbered = fault(
      `"${start[0]}" is not understood: positions are numbered from 1`,
      'list their numbers as a category, like "house: 0, 1, 2"',
    );
  if (counted && layout.size === undefined) Object.assign(layout, { size: numberOf(counted[1]), fault });
}

/** The words of a sentence that name items, leaving out bare numbers and any category that it merely lists. */
export function namedIn({ mentions, frame }: Setting, text: string): { category: number; index: number }[] {
  const words = wordsOf(text);
  const named = words.flatMap((word, index) => {
    const isCount =
      /^\d\d?$|^[a-z]+$/.test(word.text) && !Number.isNaN(numberOf(word.text)) && mentions.lengthAt(words, index) < 2;
    const isUnitNext = mentions
      .itemsAt(words, index)
      .some(({ category }) => mentions.cues[category].has(stem(words[index + 1]?.text ?? "")));
    const isPart = mentions.lengthAt(words, index - 1) > 1;
    return (isCount && !(isUnitNext && /\d/.test(word.text))) || isPart
      ? []
      : mentions
          .itemsAt(words, index)
          .slice(0, 1)
          .map((item) => ({ ...item, index }));
  });
  const isListed = (category: number) =>
    new Set(named.filter((item) => item.category === category).map(({ value }) => value)).size === frame.size;
  return frame.size > 2 && !/\b(?:not|never|than|neither|between|left of|right of|next to (?!each|one))|n't/.test(text)
    ? named.filter(({ category }) => !isListed(category))
    : named;
}

export const unread = (words: string, fault: Fault) =>
  fault(
    `"${words}" may give a rule, and is not understood`,
    'if it is only part of the story, start its line with "# "; for a rule beyond the reader, convert the rest --to snt and add it there',
  );

/**
 * What a sentence outside the list of clues is. A suspect one may rule some solutions out, so it is harmless only if the
 * clues leave just one. If it may do more than that, the error is thrown.
 */
export function roleOf(setting: Setting, text: string, fault: Fault): "clue" | "suspect" | "story" {
  const { frame, mentions } = setting;
  const bare = text.toLowerCase().replace(USUAL, " ").replace(ROW, " ").replace(NUMBERED, " ");
  const named = namedIn(setting, text);
  const words = textsOf(text);
  const isSentence = /[.!?]$/.test(text) || words.length > 8 || / \p{Ll}{4}|s [Tt]he /u.test(text);
  const isCounted = (word: string) => numberOf(word) === frame.size;
  const isLogical =
    (/next to (?:each|one)|side by side/.test(text) && !words.some(isCounted)) ||
    wordsOf(bare).some(({ text }, at, all) => !isCounted(text) && carriesLogic(text) && !mentions.covers(all, at));
  const isOfClues = A_CLUE.test(bare) && !mentions.headingStems.has(stem("clue"));
  const upset =
    firstMatch(UPSETS, bare) ??
    (isOfClues ? A_CLUE.exec(bare.replace(OF_USING_CLUES, " ")) : null) ??
    ((frame.row && frame.axis === undefined) || frame.board ? OF_THE_ROW.exec(bare) : null);
  const mayBeClue = isSentence && words.length < 16 && (named.length > 0 || isLogical || upset) && !STOCK.test(bare);
  if (mayBeClue && !(attempt(() => readingsOf(setting, text)) instanceof Unclear)) return "clue";
  if (upset && named.length < 2) throw unread(upset[0], fault);
  // The story names things in passing. A clue has one for its subject, or names two close together.
  const isSubject = named[0]?.index < 4 && !words.slice(0, named[0].index).some(isVerb);
  const ties = named.slice(1).some(({ category, index }, at) => {
    const isClose = index - named[at].index < 9 && !IN_PASSING.test(text);
    return category === named[at].category
      ? (isLogical && isClose) || COMPARES.test(text)
      : isSubject || isClose || COMPARES.test(text);
  });
  if (
    upset ||
    ((ties || (isSubject && /\b(?:if|unless|except|provided|when|while|but|or)\b/.test(text) && isLogical)) &&
      isSentence &&
      !text.endsWith("?"))
  )
    return "clue";
  const isAsking = STOCK.test(bare) && /\b(?:who|which|what|whose|where)\b/i.test(text);
  if (named.length > 0) return named.length > 1 || ((isSentence || isLogical) && !isAsking) ? "suspect" : "story";
  const isOfPlace = frame.row && /\b(?:first(?!\W*$)|second|third|last(?! \w)|winner|loser)\b/.test(bare);
  const isOfThem = (word: string) => isHuman(word) || isKin(word) || mentions.headingStems.has(stem(word));
  // "Shirts follow the rainbow" and "whoever is in red" pick some of them out.
  if (isSentence && (SOME_OF_THEM.test(bare) || (isOfThem(words[0]) && /s$|men$/.test(words[0]) && text.endsWith("."))))
    return "suspect";
  return (isOfPlace || (isLogical && (OF_THEM.test(bare) || words.some(isOfThem)))) && isSentence && !STOCK.test(bare)
    ? "suspect"
    : "story";
}
