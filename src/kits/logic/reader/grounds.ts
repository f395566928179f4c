import { isReference } from "./phrases.ts";
import { type Setting, type Token, unclear } from "./token.ts";
import { stem, wordSet } from "./words.ts";

const stemsOf = (words: string) => new Set(Array.from(wordSet(words), stem));

/**
 * Verbs of wishing, parting and passing by, none of which says that a thing is somebody's own. Each row has verbs that
 * stand for one another, then the headings of categories that they suit anyway.
 */
const LOOSE = [
  ["want crave request demand ask", "wish gift present order favourite"],
  ["sell sold", "sale vendor"],
  ["donate contribute", "donation donor gift charity contribution"],
  ["send sent mail post ship deliver", "parcel package letter card postcard gift delivery destination cargo"],
  ["throw thrown toss kick hit shoot shot", "ball target weapon"],
  [
    "see saw seen watch spot notice observe view identify track hunt",
    "film movie show play programme genre channel sport bird sight sighting species planet star wildlife",
  ],
  ["photograph film sketch draw drew drawn", "photo picture subject bird sight species landmark wildlife card"],
  ["visit tour explore", "city town country place destination island museum park landmark site vacation holiday trip"],
  ["meet met", "meeting celebrity"],
  ["admire", "favourite hero idol"],
  ["review examine check investigate", "case topic subject book film movie"],
].map(([verbs, headings]) => ({ verbs: stemsOf(verbs), grounds: stemsOf(`${verbs} ${headings}`) }));

/** Refuses "Ada sold the Ford" unless the story, or the heading of an item in the sentence, is about selling. */
export function checkGrounds({ frame, mentions }: Setting, tokens: readonly Token[]): void {
  const categories = tokens.filter(isReference).flatMap(({ items }) => mentions.cues[items[0]?.category] ?? []);
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "verb" && token.type !== "action" && token.type !== "person") continue;
    const family = LOOSE.find(({ verbs }) => verbs.has(stem(token.text)));
    if (!family) continue;
    // "Sold for $10" and "visited before Ben" say how much or when, and hand nothing over.
    const next = tokens
      .slice(index + 1)
      .find(({ type }) => !["link", "determiner", "either", "neither"].includes(type));
    const isMeasure = isReference(next)
      ? next.derived || frame.categories[next.items[0].category]?.numbers
      : next?.type === "relation" || next?.type === "between";
    if (isMeasure && family !== LOOSE[0]) continue;
    const isGrounded =
      [...family.verbs].some((verb) => mentions.toldStems.has(verb)) ||
      categories.some((cues) => [...cues].some((cue) => family.grounds.has(cue)));
    if (!isGrounded) throw unclear('% may not mean "goes with": neither the story nor a heading says so', [token]);
  }
}
