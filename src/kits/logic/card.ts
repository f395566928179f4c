import { tidy } from "../../base/intake.ts";
import type { KitCard } from "../kit.ts";
import { SHARED_OPTIONS } from "../options.ts";

const CATEGORY =
  /^[^:;{}]*\p{L}[^:;{}]*(?::|(?<=^\p{L}+ )- |\b(?:are|were) )[^,;]*[\p{L}\d][^,;]*(?:,| and )[^;]*[\p{L}\d]/u;
const SENTENCE = /\p{L}\S* +\S+ +.*\p{L}/u;
/** A sentence that is numbered, or that has one of the verbs which most clues have. */
const CLUE =
  /^\W*\d\d?[.)] +\p{L}\S* +\p{L}+ +\S+|\p{L} (?:is|was|has|lives|keeps|owns|drinks|smokes|sits) [^.\n]*\p{L}(?:\.|$)/gmu;
const LOCK_WORDS =
  /\b(?:correct|(?:wrong|right) (?:place|position|spot)|digits? (?:is|are) (?:right|good)|in the code|misplaced|well[ -]placed|bulls?\W+\d|pegs?|\d (?:black|white))\b/i;

export const logicCard: KitCard<"logic", Pick<typeof SHARED_OPTIONS, "size">> = {
  kind: "logic",
  extensions: ["logic"],
  options: { size: SHARED_OPTIONS.size },
  recognise(source) {
    const text = tidy(source.text);
    if (/^\s*[[{]\s*["{]/.test(text)) return /"categories"\s*:/.test(text) ? "certain" : "no";
    const lines = text
      .split("\n", 400)
      .filter((line) => line.trim() !== "" && line.length < 5000 && !/^ *# /.test(line));
    if (lines.some((line) => /^ *(?:expose|invariant)\b.*;|^ *<[?\w]/.test(line))) return "no";
    if (lines.some((line) => /^ *board *: *\d+ *[x×] *\d+/i.test(line))) return "certain";
    const categories = lines.filter((line) => CATEGORY.test(line) && !LOCK_WORDS.test(line)).length;
    const scored = lines.filter((line) => LOCK_WORDS.test(line) && !line.includes("|") && line.length < 200).length;
    const sentences = lines.filter((line) => SENTENCE.test(line) && !line.includes("|")).length;
    const clues = lines.join("\n").match(CLUE)?.length ?? 0;
    const isGuessed = lines.some((line) => /(?:\d\W{0,3}){3}.*\b(?:digits?|numbers?|nothing)\b/i.test(line));
    // Einstein's riddle has no lists at all.
    if (categories < 2) {
      if (scored > 0 || isGuessed) return "no";
      if (clues > 2 && /\b(?:houses?|lives?|next to|left of|right of|each|different|friends|who)\b/i.test(text))
        return "likely";
      return categories > 0 && sentences > categories ? "possible" : "no";
    }
    if (scored === 0 && sentences > 4 && sentences * 10 > lines.length * 9) return "certain";
    if (clues > scored && clues > 1 && !isGuessed && lines.filter((line) => /:.*,/.test(line)).length > 1)
      return "certain";
    return categories > scored ? "likely" : "possible";
  },
  load: async () => (await import("./kit.ts")).logicKit,
};
