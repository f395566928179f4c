// Only wink-lexicon's tables are used. Its tagger, and any other that we tried, takes over 150 ms to start.
import { TAGS } from "./tables.generated.ts";
import { lookUp, remembered, singular, stem, wordSet } from "./words.ts";

/** The part that a word plays, when it names no item and no relation. */
export type WordClass =
  "determiner" | "copula" | "auxiliary" | "verb" | "link" | "relative" | "pronoun" | "person" | "noun" | "possessive";

const CLOSED: [WordClass, Set<string>][] = [
  ["determiner", wordSet("the a an his her their its this")],
  ["copula", wordSet("is are was were be been being become becomes became named surnamed called = == equals")],
  ["auxiliary", wordSet("do does did will must should can has have had having")],
  ["link", wordSet("in at on with of to for from by as into onto inside during aboard via versus vs : wearing")],
  ["relative", wordSet("who whom whose that which where whoever whichever")],
  ["pronoun", wordSet("he she it they him")],
  ["possessive", wordSet("'s")],
];

/** Adverbs that change nothing. Any other may, and must be part of a known phrase. */
export const IDLE = wordSet(`also too here there definitely certainly always currently really actually still then very
  originally recently newly already now happily proudly`);

const PEOPLE =
  wordSet(`person people man woman boy girl guy lady gentleman child kid individual someone somebody resident
  tenant guest student customer client contestant member fan enthusiast owner homeowner lover`);

/** Words that carry logic along a row or on a board, and elsewhere may only describe: "the top scorer", "free parking". */
export const SCENERY =
  wordSet(`free close top bottom front rear early late middle centre central end side edge corner column odd male female
  couple retired trainee left right next nearby half double`);

/** Likewise, these may only say which: "the route through Dover", "carved out of slate". */
export const PATHS =
  wordSet(`against through along near across over upon around toward towards off outside under beneath underneath
  out up down back aside away atop amid among behind beside alongside above below beyond past after within throughout until till since`);

/** Adverbs that put a tie in doubt, or compare. */
const HEDGES =
  /^(?:prob|poss|presum|argu|alleg|suppos|report|reput|appar|seem|ostens|conceiv|(?:un)?like|rare|hard|bare|scarce|near|most|usual|norm|typic|gener|occasion|frequent|part|former|previous|init|approx|rough|virtu|false|wrong|mistak|incorrect|direct|immed|respect|equal|similar|different|short|close|narrow|subseq|separ|joint|diagon|consec|simult|alternat|alphab|on)\w*ly$/;

/** An adverb that only says how or when a thing was done. */
export const isManner = (word: string) =>
  /^(?:once|today|yesterday|tonight|tomorrow|again|somehow|overnight|abroad|theirs|\w+sel(?:f|ves))$/.test(word) ||
  (/..ly$/.test(word) && tagsOf(word)[0] === "RB" && !HEDGES.test(word));

/** Nouns and adjectives that carry logic. The words of the closed classes are told by their tags. */
const LOGICAL =
  wordSet(`none nobody nothing noone other others else anyone anybody anything everyone everybody everything
  several few thrice same different similar opposite previous diagonal adjacent consecutive
  likely unlikely former latter ex non un anti false untrue true wrong incorrect impossible unable minus sum combined difference
  initial vowel dozen aspiring fake allergic allergy phobia aversion intolerance afraid averse unsure uncertain`);

const stemsOf = (words: string) => new Set(Array.from(wordSet(words), stem));

/** Verbs that put a tie in doubt. */
export const DOUBTING = stemsOf("pretend allege say think believe wish doubt suppose assume seem deny");

/** Verbs that undo a tie. A puzzle may be about one of them, and then its story says so. */
const UNTYING =
  stemsOf(`hate dislike detest loathe despise abhor avoid shun refuse reject decline lack miss skip omit fail quit cease
  abstain refrain eschew spurn scorn disdain dread fear resent ignore neglect forbid ban exclude lose forget abandon ditch discard
  boycott forgo dodge evade resist oppose cancel cancelled`);

/** Verbs that may say something other than "goes with", though hardly its opposite. */
const ROUNDABOUT = stemsOf("return claim guess lend borrow steal swap trade exchange face touch surround separate tie");
export const isRoundabout = (word: string) => ROUNDABOUT.has(stem(word));

/** Verbs that relate two people, with the same exception. */
const RELATING = stemsOf(
  "envy border adjoin abut flank precede follow trail beat defeat exceed excess surpass overtake dwarf eclipse trump bested succeed chase differ share marry",
);

const KIN =
  wordSet(`neighbour friend partner spouse husband wife brother sister sibling twin mother father parent son daughter cousin
  uncle aunt nephew niece boss rival enemy colleague roommate girlfriend boyfriend`);

export const isKin = (word: string) => KIN.has(singular(word));
/** Its Penn Treebank tags, the commonest first. */
export const tagsOf = remembered((word) => lookUp(TAGS, word)?.split(",") ?? []);
export const isEnglish = (word: string) => tagsOf(word).length > 0 || tagsOf(singular(word)).length > 0;
export const closedClassOf = (word: string) => CLOSED.find(([, words]) => words.has(word))?.[0];

/** Most often a verb, or else unknown and shaped like one. */
export const isVerb = (word: string) => tagsOf(word)[0]?.startsWith("VB") ?? /..(?:ed|ing)$/.test(word);
export const mayBeVerb = (word: string) => !isEnglish(word) || tagsOf(word).some((tag) => tag.startsWith("VB"));

/** "Drinker" and "plumber", but not "water". */
export const isAgent = (word: string) =>
  /(?<!lett|matt|numb)(?<=...)ers?$/.test(word) &&
  (!isEnglish(word) ||
    isVerb(stem(word)) ||
    isVerb(`${stem(word)}e`) ||
    CUES.some(({ cues }) => cues[0] === stem(word)));
export const isHuman = (word: string) => PEOPLE.has(singular(word));
export const isPerson = (word: string) => isHuman(word) || isAgent(word);

export const isFunctionWord = (word: string) =>
  LOGICAL.has(word) ||
  SCENERY.has(word) ||
  closedClassOf(word) !== undefined ||
  /^(?:IN|DT|MD|CC|PRP|W|RB|JJ[RS])/.test(tagsOf(word)[0] ?? "");

/** Whatever else it may do, it does not deny, count, compare or suppose. */
export const mayOnlyDescribe = (word: string) =>
  /^[a-z]+$/.test(word) &&
  !LOGICAL.has(word) &&
  !HEDGES.test(word) &&
  !isKin(word) &&
  !/^(?:no|without|except|unless|than|because|almost|about|twice|perhaps|maybe|may|might|could|seldom|instead|besides)$/.test(
    word,
  ) &&
  !/^(?:CD|CC|DT|W|JJ[RS]|RB[RS])/.test(tagsOf(word)[0] ?? "");

/** A word that stops a clue from being read, unless it is part of a known phrase. A story can vouch for an open word. */
export function isWeighty(word: string, isTold = false): boolean {
  if (!/^\p{L}/u.test(word) || DOUBTING.has(stem(word)) || isFunctionWord(word) || HEDGES.test(word) || PATHS.has(word))
    return true;
  return (
    !isTold &&
    (mayUntie(word) ||
      isRoundabout(word) ||
      RELATING.has(stem(word)) ||
      (/^(?:out|over)\w{2,}(?:ed|s|ing)$|\w{3}(?:est|most|[^aeiou]ly)$/.test(word) &&
        !isEnglish(word) &&
        !/^out(?:ing|fit)/.test(word)))
  );
}

/** It says "goes with" or its opposite, and nothing else. */
export const mayUntie = (word: string) =>
  UNTYING.has(stem(word)) ||
  (/^dis(?!c)\w{2,}(?:ed|s|ing)$|^(?:non|un(?!earth|cover|veil|wrap|pack))\w{3}|\w{3}(?:less|phobe|phobic)$/.test(
    word,
  ) &&
    !isEnglish(word));

/** Ways to name one nation, or somebody from it. */
const NATIONS = `
  england english englishman englishwoman brit british briton britain uk|spain spanish spaniard|sweden swedish swede|denmark danish dane
  |norway norwegian|germany german|france french frenchman frenchwoman|netherlands holland dutch dutchman|ireland irish irishman
  |scotland scottish scot scotsman|wales welsh welshman|finland finnish finn|poland pole polish|turkey turkish turk|greece greek
  |italy italian|japan japanese|china chinese|ukraine ukrainian|russia russian|india indian|mexico mexican|brazil brazilian
  |canada canadian|america american usa|australia australian aussie|switzerland swiss|portugal portuguese|belgium belgian
  |austria austrian|egypt egyptian|korea korean|iceland icelandic icelander|hungary hungarian|peru peruvian|kenya kenyan
  |argentina argentine argentinian|pakistan pakistani|nigeria nigerian|thailand thai|chile chilean|vietnam vietnamese`
  .split("|")
  .map((names) => [...wordSet(names)]);

export const demonymsOf = (word: string) => NATIONS.find((names) => names.includes(word)) ?? [];

/** Headings, and the words that point to a category with one of them. */
export const CUES = [
  ["house home", "house home live paint"],
  ["favourite like love", "favourite like love prefer"],
  ["drink beverage juice", "drink sip juice"],
  ["food fruit lunch meal dish snack dessert", "eat"],
  ["car vehicle", "drive car"],
  ["pet animal", "keep pet"],
  ["smoke cigar cigarette", "smoke"],
  ["clothes shirt hat coat dress shoes scarf jacket", "wear"],
  ["book", "read"],
  ["nationality country", "from"],
  ["language", "speak"],
  ["sport instrument game", "play"],
  ["age", "old year aged"],
  ["price cost", "cost pay dollar $"],
  ["weight", "weigh kg"],
].map(([headings, cues]) => ({
  name: headings.split(" ")[0],
  headings: headings.split(" ").map(stem),
  cues: cues.split(" ").map(stem),
}));
