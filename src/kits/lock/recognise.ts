import { plainDigits } from "../../base/digits.ts";
import { tidy } from "../../base/intake.ts";
import type { KitCard } from "../kit.ts";
import { headingOn } from "./table.ts";

const FEEDBACK =
  /\b(?:(?:in)?correct(?:ly)?|wrong(?:ly)?|mis-?placed|(?:well|badly)[ -]placed|bulls?|cows?|pegs?|\d black|\d white|(?:digits?|numbers?) (?:is |are )?(?:right|good)|right (?:digit|number|place|spot|position)|in (?:the code|its place|place))/i;
const TERSE = /^ *[\dA-Z]{2,12}(?: *[:=>-]+ *| +)(?:\+?(?:\d\d?|\?)[ ,/]+-?(?:\d\d?|\?)|\d[AB][ ,]*\d[BCW]) *$/i;
const GUESS = /(?:\d[^\p{L}\d]{0,4}){3}/u;
const CATEGORY = /^[^:]+:(?:[^,]*[a-z][^,]*,){2}/i;
const SETTING = /^ *(?:(?:symbols|colou?rs|letters|digits|length|title) *:|no \w+ repeats)/i;
const COUNTED = /^ *(.*?\S)[ :]+(\d\d?|\?) +(\d\d?|\?) *$/;

/** As `convert --to terse` writes: settings, then guesses of one length, each with two counts that fit it. */
function isAllTerse(lines: readonly string[]): boolean {
  const hasColours = lines.some((line) => /^ *colou?rs *:/i.test(line));
  const lengths = lines
    .filter((line) => !SETTING.test(line))
    .map((line) => {
      const [, guess = "", ...counts] = COUNTED.exec(line) ?? [];
      const length = hasColours ? guess.split(/[ ,]+/).length : /^[\da-z]+$/i.test(guess) ? guess.length : 0;
      return (Number(counts[0]) || 0) + (Number(counts[1]) || 0) <= length ? length : 0;
    });
  return lengths[0] >= 2 && lengths.every((length) => length === lengths[0]);
}

export const recognise: KitCard["recognise"] = (source) => {
  const text = plainDigits(tidy(source.text));
  if (/^\s*[[{]\s*["{]/.test(text)) return /"guess"\s*:/.test(text) ? "certain" : "no";
  const lines = text.split("\n", 400).filter((line) => line.trim() !== "" && line.length < 2000 && !/^ *#/.test(line));
  if (lines.some((line) => /^ *(?:expose|invariant)\b.*;/.test(line))) return "no";
  if (isAllTerse(lines) || lines.slice(0, 8).some(headingOn)) return "certain";
  const worded = lines.filter((line) => FEEDBACK.test(line));
  const terse = lines.filter((line) => TERSE.test(line)).length;
  if (terse > 0 && terse * 2 >= lines.length) return "likely";
  if (lines.filter((line) => CATEGORY.test(line) && !FEEDBACK.test(line)).length > 1) return "no";
  const guesses = lines.filter((line) => GUESS.test(line)).length;
  if (worded.filter((line) => GUESS.test(line) && /\b(?:one|two|nothing|none)\b/i.test(line)).length > 2)
    return "certain";
  if (worded.length > 0 && guesses > 0 && worded.length * 4 >= guesses) return "likely";
  if (worded.length > 1 && worded.length * 4 >= lines.length) return "likely";
  return worded.length > 0 || (guesses > 0 && /\b(?:lock|code|digits?)\b/i.test(text)) ? "possible" : "no";
};
