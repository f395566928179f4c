// No list holds every way to hint at a code ("Think small"), so it is the harmless words that are listed.

const STOCK = new Set(
  `a an the this that these those it its here there i me my we us our you your yourself who what which how can could will would
  do does did is are was were be am has have had got get s m ll ve re d to of in on at for with by from and or if so as but then
  now just only all each every some any out up about before until below above following given using use uses used please let
  try tried crack cracked cracking break solve solved solving open opens unlock find figure work guess guesses deduce determine
  decode know think read need needs help tell give put write post posted share like follow tag comment comments subscribe reply
  code codes combination password passcode pin key lock padlock safe vault door suitcase briefcase box chest secret mystery
  correct right hidden numeric numerical number numbers digit digits letter letters colour colours color colors dial dials long
  answer answers solution clue clues hint hints puzzle puzzles riddle riddles brain teaser teasers brainteaser challenge quiz
  test game logic logical math maths iq mastermind bulls cows level difficulty easy medium hard tricky classic viral daily today
  tomorrow time good luck fun enjoy thanks ready smart clever genius geniuses people friend friends someone anyone fail one
  more usual carefully forgot took credit source copyright p ps word club love loves scroll down don t
  monday tuesday wednesday thursday friday saturday sunday morning week nobody most stuck bet easier harder than looks mathematics`.split(
    /\s+/,
  ),
);
/** A date, an hour, or whose puzzle it is: "Grandpa's safe". */
const CREDIT =
  /\b\d\d? \p{L}+ \d{4}\b|\d ?[ap]m\b|\p{L}+'s(?= (?:safe|vault|(?:pad)?lock|puzzle|riddle|challenge)\b)/giu;

/** The first word that is no part of the usual talk around a puzzle. */
export const unfamiliarWord = (sentence: string) =>
  sentence
    .replace(CREDIT, " ")
    .match(/\p{L}+/gu)
    ?.find((word) => !STOCK.has(word.toLowerCase()));
