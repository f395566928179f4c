import type { KitCard } from "../kit.ts";
import { BETWEEN_PUZZLES, formatShown } from "./formats/detect.ts";
import { NONOGRAM_OPTIONS } from "./options.ts";

/** Whether lines of bare numbers are a size followed by that many clues. */
function fitOfNumbers(text: string): "likely" | "possible" | "no" {
  const all = text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !/^# /.test(line));
  const lines = all.slice(all.findIndex((line) => /^\d[\d\s]*$/.test(line))).filter((line) => line !== "#");
  const clues = lines.filter(Boolean).map((line) => line.split(/[\s,]+/));
  const numeric = clues.filter((clue) => clue.every((word) => /^\d{1,3}$/.test(word)));
  const size = clues[0]?.length === 1 ? clues.slice(0, 2).flat() : clues[0];
  if (
    clues.length < 3 ||
    numeric.length < 0.9 * clues.length ||
    size.length !== 2 ||
    size.some((side) => !(Number(side) > 0))
  )
    return "no";
  const wanted = Number(size[0]) + Number(size[1]);
  return clues.length <= wanted + 2 && lines.length > wanted ? "likely" : "possible";
}

export const nonogramCard: KitCard<"nonogram", typeof NONOGRAM_OPTIONS> = {
  kind: "nonogram",
  extensions: ["non", "nonpack", "g", "mk", "nin", "cwd", "pbm"],
  options: NONOGRAM_OPTIONS,
  recognise({ text }) {
    const format = formatShown(text);
    if (format === undefined) return fitOfNumbers(text);
    // A program's source or a list of categories may hold a line that looks like one of these.
    const clear = format === "non" ? /^\s*(rows|columns|goal)\b[^=;]*$/im.test(text) : format !== "g";
    return clear ? "certain" : "likely";
  },
  cutAt(text, preamble) {
    const format = formatShown(preamble);
    if (format !== "non" && format !== "tournament") return 0;
    const last = [...text.matchAll(BETWEEN_PUZZLES[format])].at(-1);
    const cut = last ? last.index + last[0].length : 0;
    return /^\s*(\$|width)/im.test(text.slice(0, cut)) ? cut : 0;
  },
  load: async () => (await import("./kit.ts")).nonogramKit,
};
