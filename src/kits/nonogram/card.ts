import type { KitCard } from "../kit.ts";

import { BETWEEN_PUZZLES, fitOfNumbers, formatShown } from "./formats/detect.ts";
import { addUp, listsIn } from "./formats/lists.ts";
import { NONOGRAM_OPTIONS } from "./options.ts";

export const nonogramCard: KitCard<"nonogram", typeof NONOGRAM_OPTIONS> = {
  kind: "nonogram",
  extensions: ["non", "nonpack", "g", "mk", "nin", "cwd", "pbm"],
  options: NONOGRAM_OPTIONS,
  recognise(source) {
    const { text } = source;
    const format = formatShown(text);
    if (format === undefined) {
      // A batch of Sudokus is passed over at once.
      const lists = /\d{4}|\.\./.test(text.slice(-200)) ? undefined : listsIn(source);
      if (lists && addUp(lists)) return "certain";
      const fit = fitOfNumbers(text);
      if (lists && /\b(rows|horizontal)/i.test(text) && /\b(col|vertical)/i.test(text)) return "likely";
      return lists && fit === "no" ? "possible" : fit;
    }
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
  takesLink: ({ game }) => game === "nonogram" || game === "pattern",
  load: async () => (await import("./kit.ts")).nonogramKit,
};
