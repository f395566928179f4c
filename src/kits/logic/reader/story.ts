import { COMPARATIVE } from "./amounts.ts";
import { type Fault, type Layout, placeNounIn } from "./categories.ts";
import { isEnglish, isVerb, tagsOf } from "./lexicon.ts";
import { attempt, readingsOf } from "./sentences.ts";
import type { Setting } from "./token.ts";
import { NUMBER, numberOf, stem, Unclear, wordsOf } from "./words.ts";

// What the prose around the clues says of the layout, and whether the rest of it may hold a rule.

const ROW =
  /\bin a (?:straight |single )?(?:row|line|queue)\b|\b(?:from (?:the )?)?left to right\b|\bside by side\b|\blined? up\b|\b(?:next|adjacent) to (?:each other|one another)\b|\bfrom the (?:left|bottom|ground)(?: up)?\b|\bin positions(?= \d)/gi;
const RING = /\bin a (?:circle|ring)\b|\b(?:round|circular) table\b|\b(?:sit|sat|seat)\w* a?round (?:a|the) table\b/i;
const COUNTED = new RegExp(
  `\\b(${NUMBER}) (?:[a-z]+ )?(house|position|seat|floor|lane|locker|room|stall|chair|desk|plot|berth|cottage|tent)s\\b`,
  "i",
);
const NUMBERED = new RegExp(
  `\\b(?:numbered|labell?ed|numbers (?:run|go|start)|starting)(?: from| at| with)? (${NUMBER}|[a-z]\\b(?= to|-))`,
  "i",
);
/** These say only what is taken for granted anyway. */
const USUAL =
  /\b(?:1|one|first(?: house)?)(?: is| being)? \(?(?:on|at) the (?:far )?left\)?(?:,? (?:to|and) (?:\w+ )?\w+(?: is)? \(?(?:on|at) the (?:far )?right)?|\b(?:first house|house 1) is the leftmost\b|\b(left|right)"? means your \1\b|\b(?:as seen from )?across the street\b|\bfacing (?:the (?:centre|center|middle|table)|inwards?)/gi;
const DOUBTS =
  /\b(?:liars?|lying|false(?:ly|hood)?|untrue|a lie|fibs?|lie[sd](?=[.,!]| about| when)|(?:tell\w*|told) (?:the truth|lies)|odd one out)\b|\b(?:clues?|statements?|hints?|them|these|one|each|who)\b.*\b(?:lie[sd]?|wrong|incorrect|mistaken|(?:not|n't|is) true|truth|negated|reversed)\b|\b(?:ignore|disregard|except)\b.*\b(?:clue|statement|hint)|\b(?:empty|vacant|unoccupied|alphabetical\w*|initials?|(?:same|first|last) letter|respectively|(?:in|de)creasing|(?:a|de)scending|in (?:that|this) order|(?<!no )(?:two|some|both) of them|not (?:each|every\w*|all))\b|(?:\bnot|n't) (?:\w+ ){0,3}different\b|\b(?:may|can|might) (?:share|repeat|have the same)\b|" (?:\w+ )?means\b/i;
/** Whatever is said of a clue, but for where to find it and that it holds. */
const OF_THE_CLUES =
  /\b(?:(?:clue|hint|statement) \d+|^(?:one|some) of these|(?:one|some) of the (?:clues|hints)|the (?:clues|hints)) (?:is|are|was|were) (?!(?:all )?(?:below|above|as|given|listed|provided|numbered|here|these|true|correct|enough|sufficient|needed|you)\b)(?:all )?\w+/i;
/** Nothing says who the women are. */
const SOME_OF_THEM =
  /^some(?:body|one) \w+s (?:two|both|no|more)\b|^(?:the|both|no|all)(?: the| two)? (?:(?:wo)?men|boys|girls|ladies|twins|couples?)\b.*\b(?:next|adjacent|together|side by side|apart|alternate)\b/i;
const POSITIONAL =
  /\b(?:(?:on|to|from|at) the (?:far )?(?:left|right|top)|(?:left|right) (?:of|to|means)|left (?:and|or) right|(?:furthest|farthest)(?: to the)? (?:left|right)|seen from|loops?|wraps? a?round|(?:left|right)most|next (?:to|door)|beside|adjacent|opposite|(?:at|on) (?:the|an|either|one) ends?(?<!(?:question|answer)s? at the end)(?! of (?!the (?:row|street)))|in the (?:middle|cent\w+)(?! of)|top to bottom|(?:odd|even)[ -](?:numbers|numbered|houses|seats)|(?:in|de)creases?)\b/i;
const COMPARES = new RegExp(
  `\\b(?:${COMPARATIVE}) than (?!once|ever|usual|(?:\\w+ ){0,3}(?:expected|planned|hoped|thought)|a |\\d|${NUMBER})`,
  "i",
);
/** Without an item, a comparison is a rule only if it is with some of those in the puzzle: "older than the boys". */
const WITH_OTHERS =
  / than (?:(?:the|all|any|each|every\w*|his|her|their|those|that|he|she|they|them|\w+ else|[a-z]+s|\w*men)\b(?!'))/;
const LOGICAL =
  /\b(?:not|never|neither|either|nor|only|between|before|after|first|second|third|fourth|fifth|last|(?:house|seat|position|floor) \d|provided|except|when|while|or|than|\w{3,}est|most|least|twice|if|unless)\b|n't/i;

const RESTRICTS = new RegExp(
  `^(?:no ?one|nobody|none|only(?! ${NUMBER} ))\\b(?!.*\\b(?:same|shares?|one|two|knows?)\\b)`,
  "i",
);
const IN_PASSING = /\b(?:for (?:instance|example)|such as|including|like an?|ago|since|anything|everything|whether)\b/i;

export const describesRow = (text: string) => text.search(ROW) >= 0 || RING.test(text) || COUNTED.test(text);

/** Takes what a sentence says of the positions into the layout. Where amounts could order the grid, a row must be said outright. */
export function takeLayout(text: string, layout: Layout, isMeasured: boolean, fault: Fault): void {
  const counted = COUNTED.exec(text);
  const start = NUMBERED.exec(text);
  const isRow = text.search(ROW) >= 0 && !/\b(?:won|wins?|times|days|years|games) (?:\w+ )?in a row/i.test(text);
  if (RING.test(text)) layout.ring ??= { numbered: 1 };
  if (layout.ring) {
    layout.row = "seat";
    if (/\bnumbered\b/i.test(text) && !layout.isNumbered) [layout.isNumbered, layout.ring.numbered] = [true, 0];
    if (/clockwise/i.test(text)) layout.ring.numbered = /(?:anti|counter)\W?clockwise/i.test(text) ? -1 : 1;
    if (/\bfac\w+ (?:out|away)|\bbacks? to\b/i.test(text)) layout.ring.outward = true;
  } else if (isRow || (counted && (!isMeasured || start || /house|seat|floor/i.test(counted[2])))) {
    layout.row = counted?.[2].toLowerCase() ?? layout.row ?? (/\bhouses\b/i.test(text) ? "house" : "position");
  } else if (!start || (!layout.row && !placeNounIn(text))) return;
  layout.row ??= placeNounIn(text);
  if (/\bnot\b(?! necessarily)|n't/i.test(text) && (isRow || start || RING.test(text)))
    throw fault("this denies a layout, and does not say what the layout is");
  if (start && numberOf(start[1].toLowerCase()) !== 1)
    layout.misnumbered = fault(
      `"${start[0]}" is not understood: positions are numbered from 1`,
      'list their numbers as a category, like "house: 0, 1, 2"',
    );
  if (counted && layout.size === undefined) Object.assign(layout, { size: numberOf(counted[1].toLowerCase()), fault });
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

/** Whether a sentence outside the list of clues is one too. If it may hold some other rule, the error is thrown. */
export function holdsRule(setting: Setting, text: string, fault: Fault): boolean {
  const bare = text.replace(USUAL, " ").replace(ROW, " ");
  const named = namedIn(setting, text);
  const words = wordsOf(text).map((word) => word.text);
  const isPlaced = Boolean(setting.frame.row ?? setting.frame.board) && POSITIONAL.test(bare);
  // A title has no full stop, and either capitals throughout or no verb.
  const hasVerb = words
    .slice(1, -1)
    .some((word) => /^(?:VB[^G]|MD)|,VB[ZD]/.test(`${tagsOf(word)}`) || (!isEnglish(word) && /(?:s|ed)$/.test(word)));
  const isSentence =
    /[.!]$/.test(text) || words.length > 8 || (hasVerb && (/ \p{Ll}/u.test(text) || !/\p{Ll}/u.test(text)));
  const isRead = () =>
    isSentence &&
    !/\b(?:each|every\w*)\b/i.test(text) &&
    !(attempt(() => readingsOf(setting, text)) instanceof Unclear);
  const isRestriction = RESTRICTS.exec(bare);
  const doubt =
    DOUBTS.exec(bare) ??
    OF_THE_CLUES.exec(bare) ??
    SOME_OF_THEM.exec(text) ??
    (named.length > 0
      ? null
      : ((WITH_OTHERS.test(bare) ? COMPARES.exec(bare) : null) ??
        (words.some((word) => setting.mentions.headingStems.has(stem(word))) ? isRestriction : null) ??
        (isPlaced ? POSITIONAL.exec(bare) : null)));
  if (doubt && isRead()) return true;
  if (doubt)
    throw fault(
      `"${doubt[0]}" may give a rule, and is not understood`,
      'if it is only part of the story, start its line with "# "; for a rule beyond the reader, convert the rest --to snt and add it there',
    );
  if (named.length === 0) return /\b(?:first|last|\w+est|most|least)\b/i.test(bare) && isRead();
  // The story names things in passing. A clue has one for its subject, or says something of them that carries logic.
  const isSubject = named[0].index < 4 && !words.slice(0, named[0].index).some(isVerb);
  const ties = named.slice(1).some(({ category, index }, at) => {
    const gap = words.slice(named[at].index, index);
    return category !== named[at].category && (isSubject || (gap.length < 9 && !IN_PASSING.test(text)));
  });
  const isPaired =
    named.length > 1 &&
    /\b(?:same|different|each other|one another|side by side|neighbou?rs|n?either|the other|unless|if|than|before|after)\b/.test(
      text,
    );
  const isLogical =
    isPlaced ||
    COMPARES.test(bare) ||
    (LOGICAL.test(bare) && (isSubject || words.length < (named.length > 1 ? 16 : 10)));
  return isSentence && (ties || isPaired || isLogical || (words.length < 16 && isRead()));
}
