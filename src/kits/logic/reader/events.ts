import { closedClassOf, isVerb } from "./lexicon.ts";
import type { Scale } from "./scales.ts";
import type { Cursor } from "./token.ts";
import { joined, singular, stem } from "./words.ts";

/** Verbs that say where something is. Any other may say when, or how well. */
const OF_WHERE =
  /^(?:li[ve]|s[ia]t|seat|stand|stood|park|stay|locat|situat|position|comes?$|go|appear|h[au]ng|resid|dwel|queu|lin|wait|work|slept|sleep|found|kept|shelv|plant)/;
/** The word before, as in "checked in somewhat", or the one after "first to". */
const VERB_BEFORE = /(\S+)(?: the (?:finish )?line)?(?: (?:in|up|out|home|just|\w+ly|some\w+))*$/;
const VERB_AFTER = /^(?:\S+ ){1,2}to (?!last|left|right)(\S+)|^(beat\w*|los[et]s?) /;

/** Lanes and houses do not say who finished or arrived first. The categories that may, if the cursor is at such words. */
export function scalesOfEvent({ frame, scales, words, index, rest }: Cursor): Scale[] {
  if (!frame.row || /^(?:place|position|rank)$/.test(frame.row)) return [];
  if (rest.split(" ", 3).map(singular).includes(frame.row)) return [];
  const before = joined(words.slice(0, index));
  const after = VERB_AFTER.exec(rest)?.slice(1).find(Boolean);
  const verb = after ?? VERB_BEFORE.exec(before)?.[1] ?? "";
  const isEvent = (after || isVerb(verb) || verb.startsWith("finish")) && !closedClassOf(verb) && !OF_WHERE.test(verb);
  if (!isEvent || /\b(?:is|are) placed/.test(before)) return [];
  const others = scales.filter(({ category }) => category !== frame.axis);
  const ranked = others.filter(({ rises }) => rises === -1);
  const timed = others.filter(({ dimension }) => dimension === "time" || dimension === "duration");
  const scored = others.filter(({ words }) => words.has(stem("score")) || words.has("point"));
  return ranked.length + timed.length > 0 ? [...ranked, ...timed] : scored;
}
