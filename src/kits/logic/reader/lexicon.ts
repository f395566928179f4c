import { singular, stem, wordSet } from "./words.ts";

/** The part that a word plays, when it names no item and no relation. */
export type WordClass =
  "determiner" | "copula" | "auxiliary" | "verb" | "link" | "relative" | "pronoun" | "person" | "noun" | "possessive";

const CLOSED: [WordClass, Set<string>][] = [
  ["determiner", wordSet("the a an his her their its this")],
  ["copula", wordSet("is are was were be been being named called = == equals")],
  ["auxiliary", wordSet("do does did will must can has have had having")],
  ["link", wordSet("in at on with of to for from by as into inside : wearing")],
  ["relative", wordSet("who whom whose that which where whoever whichever")],
  ["pronoun", wordSet("he she it they")],
  ["possessive", wordSet("'s")],
];

/** Words that change nothing. */
export const IDLE = wordSet(
  "also too there definitely certainly always currently really actually still then own very somewhat slightly",
);

/** Verbs that tie a person to something of theirs. */
const VERBS = wordSet(`
  live reside stay occupy inhabit dwell own keep kept possess hold held carry bring brought take took taken get got receive
  buy bought purchase order choose chose chosen pick select want prefer like love enjoy adore favour favor fancy drink drank drunk sip
  eat ate eaten smoke drive drove driven ride rode ridden fly flew flown sail wear wore worn play use using used read write wrote written
  watch listen study teach taught learn speak spoke work grow grew grown raise rear breed bred feed fed collect support root cheer
  make made bake cook paint build built go goes going went gone come came travel visit head hail sit sat seat stand stood lie lying lay park
  place locate situate position find found put belong contain house feature finish rank arrive depart start begin began run ran
  cost pay paid spend spent earn charge sell sold price weigh measure score win won date launch born book rent hire adopt
  serve practise practice perform sing sang dress sport attend join major specialise specialize plant walk train care look tend
  include manage captain appear release publish schedule see saw seen catch caught spot age graduate move stop turn happen`);

/** Verbs that tie only a person to a thing, or anything to a place. Between two people or two things they say something else. */
const ACTIONS = wordSet(`
  photograph film record draw drew drawn sketch sculpt carve knit sew sewed sewn weave wove craft design compose author direct produce
  create invent develop discover explore tour climb hike swim swam swum surf ski skate cycle bike jog race row paddle pilot steer
  dive dove jump dance act star portray present host organise organize arrange plan prepare mix brew roast grill fry boil pour taste try
  sample munch chew nibble devour consume gobble savour savor relish crave request demand ask opt decide settle vote nominate name
  acquire obtain gain grab fetch gather harvest pluck dig dug find land net hook hunt track observe view notice identify meet met
  rescue save foster groom ride saddle handle operate repair fix mend restore clean wash polish decorate wrap pack load deliver ship
  mail post send sent donate contribute submit enter register enrol enroll sign apply reserve lease shop browse download stream
  open unwrap display exhibit show showcase hang hung install fit repot water sow prune cultivate farm don model tote wield
  research investigate review examine translate recite narrate tell told publish edit print type code program coach tutor
  represent back appreciate admire cherish treasure idolise idolize worship celebrate complete achieve accomplish log clock
  camp lodge sleep slept rest relax vacation holiday journey voyage commute dine lunch board check line queue wait perch nest
  station store stash hide hid hidden shelve moor dock anchor base assign allocate award issue set cross reach originate
  employ treat fill top flavour flavor scoop throw thrown toss kick hit shoot shot bowl bat pitch strum hum whistle`);

/** Nouns for somebody, as opposed to something of theirs. */
const PEOPLE = wordSet(`
  person people man woman boy girl guy lady gentleman fellow child kid individual someone somebody resident occupant tenant
  inhabitant guest student customer client contestant competitor member fan enthusiast buff fanatic aficionado devotee addict
  owner lover native national citizen user visitor skipper`);

const NOUNS = wordSet(`
  one house home place position spot seat cell square box room flat apartment building cottage door wall roof street road row line
  pet animal car vehicle drink beverage food meal lunch dinner breakfast dish snack dessert fruit colour coloured favourite brand
  kind type sort style genre model flavour flavor hobby pastime job profession occupation career nationality name surname age
  birthday month day year old hair eye shirt hat coat dress shoe book novel music song film movie sport game team instrument flower
  bouquet vase arrangement bunch cigarette cigar phone smoothie vacation holiday trip tour degree diploma education height price
  weight score time number item thing cup glass bottle pair piece slice bowl plate fond partial keen proud unique many o'clock
  board grid clock`);

/**
 * Words that could turn a clue's meaning round, or tie it to somebody else. One that is no part of a known phrase
 * stops the clue from being read.
 */
const WEIGHTY = wordSet(`
  no none nobody nothing nowhere noone without except excepting excluding besides other others another else unless until till
  although though despite instead rather whether because since when whenever so such than only just exactly precisely even all any
  anyone anybody anything every everyone everybody everything each some several few most least more less fewer much half twice double
  thrice times both same different similar alike unlike together apart away off out clear free far further farther near nearer nearest
  nearby close closer closest next beside alongside opposite across around round about along against among amongst between beyond past
  through toward towards via within outside over under above below beneath underneath atop up down upstairs downstairs top bottom
  left right front back rear behind ahead before after prior previous earlier later early late soon first last middle centre central
  end side edge corner column diagonal diagonally north south east west odd directly immediately somewhere anywhere adjacent
  consecutive maybe perhaps possibly probably likely unlikely may might could would should sometimes often usually seldom rarely
  hardly barely scarcely almost nearly approximately roughly once formerly former latter ex non un anti false untrue true wrong
  incorrect impossible allergic allergy phobia aversion intolerance afraid averse unable longer him them himself herself these those we you i plus minus sum total
  combined average difference letter initial alphabetical alphabetically vowel gender male female older younger elder best worst
  better worse lost forgot forgotten gave given broke stole stolen threw swore beaten overtook couple dozen retired trainee aspiring future fake`);

const WEIGHTY_STEMS = new Set(
  Array.from(
    wordSet(`
  hate dislike detest loathe despise abhor avoid shun refuse reject decline deny lack miss skip omit fail quit cease abstain refrain
  eschew spurn scorn disdain dread fear resent ignore neglect forbid ban exclude lose forget abandon ditch drop discard boycott forgo
  dodge evade resist oppose object disapprove pretend claim say said think believe wish hope doubt lend borrow swap trade exchange
  give steal envy face border adjoin abut flank touch surround separate precede follow trail lead beat defeat pass exceed surpass
  succeed chase differ share marry neighbour friend partner spouse husband wife brother sister sibling twin mother father parent son
  daughter cousin uncle aunt nephew niece boss rival enemy colleague roommate girlfriend boyfriend`),
    stem,
  ),
);

/** "Order" loses its ending as a stem, where "ordered" keeps it. */
const stemsOf = (verbs: Set<string>) => new Set([...verbs].flatMap((verb) => [stem(verb), stem(`${verb}ing`)]));
const VERB_STEMS = stemsOf(VERBS);
const ACTION_STEMS = stemsOf(ACTIONS);
const SINGULAR_PEOPLE = new Set(Array.from(PEOPLE, singular));
const SINGULAR_NOUNS = new Set(Array.from(NOUNS, singular));

export const isVerb = (word: string) =>
  VERBS.has(word) || (/(?:s|ed|ing)$/.test(word) && !/ers$/.test(word) && VERB_STEMS.has(stem(word)));
export const isAction = (word: string) => ACTION_STEMS.has(stem(word));
export const isNoun = (word: string) => SINGULAR_NOUNS.has(singular(word));
export const isPerson = (word: string) =>
  SINGULAR_PEOPLE.has(singular(word)) ||
  (/ers?$/.test(word) && !VERBS.has(word) && !isNoun(word) && VERB_STEMS.has(stem(word)));
export const closedClassOf = (word: string) => CLOSED.find(([, words]) => words.has(word))?.[0];
export const isPlain = (word: string) =>
  closedClassOf(word) !== undefined || isVerb(word) || isNoun(word) || isPerson(word);
export const knownNouns = (): Iterable<string> => NOUNS;

export const isFunctionWord = (word: string) =>
  WEIGHTY.has(word) || closedClassOf(word) !== undefined || /^(?:and|or|not|nor|but|if)$/.test(word);

export function isWeighty(word: string): boolean {
  if (WEIGHTY.has(word) || WEIGHTY_STEMS.has(stem(word)) || !/^\p{L}/u.test(word)) return true;
  return !isPlain(word) && /^(?:out|over|under|dis|mis|non|un)\w{3}|\w{3}(?:est|less|most|phobe|phobic)$/.test(word);
}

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

/** Words that point to a category whose heading has one of the words on the left. */
const CUES = [
  ["house home", "house home live painted"],
  ["favourite like love", "favourite like love prefer"],
  ["drink beverage juice", "drink drank drunk sip juice"],
  ["food fruit lunch meal dish snack dessert", "eat ate eaten"],
  ["car vehicle", "drive drove car"],
  ["pet animal", "keep kept pet"],
  ["cigar cigarette smoke", "smoke"],
  ["shirt hat coat dress shoes scarf jacket", "wear wore"],
  ["book", "read"],
  ["nationality country", "from"],
  ["language", "speak spoke"],
  ["sport instrument game", "play"],
  ["age", "old year aged"],
  ["price cost", "cost pay paid dollar $"],
  ["weight", "weigh kg"],
].map((pair) => pair.map((words) => Array.from(wordSet(words), stem)));

export function cuesFor(stems: readonly string[]): string[] {
  return CUES.flatMap(([headings, cues]) => (headings.some((word) => stems.includes(word)) ? cues : []));
}
