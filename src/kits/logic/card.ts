import { tidy } from "../../base/intake.ts";
import type { KitCard } from "../kit.ts";
import { SHARED_OPTIONS } from "../options.ts";

const CATEGORY = /^[^:;{}]*\p{L}[^:;{}]*(?::|\b(?:are|were) )[^,;]*[\p{L}\d][^,;]*(?:,| and )[^;]*[\p{L}\d]/u;
const SENTENCE = /\p{L}\S* +\S+ +.*\p{L}/u;
const LOCK_WORDS =
  /\b(?:correct|(?:wrong|right) (?:place|position|spot)|misplaced|well[ -]placed|bulls?\W+\d|pegs?|\d (?:black|white))\b/i;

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
    const scored = lines.filter((line) => LOCK_WORDS.test(line)).length;
    if (categories < 2 && (scored > 0 || !lines.some((line) => !CATEGORY.test(line) && SENTENCE.test(line))))
      return "no";
    const sentences = lines.filter((line) => SENTENCE.test(line)).length;
    if (categories > 1 && scored === 0 && sentences > 4 && sentences * 10 > lines.length * 9) return "certain";
    return categories > 1 && categories > scored ? "likely" : categories > 0 ? "possible" : "no";
  },
  load: async () => (await import("./kit.ts")).logicKit,
};
