import type { KitCard } from "../kit.ts";
import { containerOf, firstListIn } from "./formats/container.ts";
import { CROSSWORD_OPTIONS } from "./options.ts";

function recogniseRows(text: string): ReturnType<KitCard["recognise"]> {
  const lines = text.split("\n").map((line) => line.trim());
  const rows = lines.flatMap((line) => {
    const row = /^\S(\s+\S)+$/.test(line) ? line.replace(/\s/g, "") : line.replaceAll("…", "...");
    return row === "" || /^#\s/.test(row) ? [] : row;
  });
  const clean = rows.filter((row) => /^[#.\p{L}\p{M}]+$/u.test(row));
  const blocked = clean.some((row) => row.includes("#"));
  if (blocked && clean.length === rows.length) return "certain";
  const drawn = clean.filter((row) => /[#.]/.test(row.slice(0, -1))).length;
  if (blocked && clean.length >= rows.length - 2 && drawn * 2 >= rows.length) return "likely";
  const signed = rows.filter((row) => /^[#.\p{L}\d$@%&+]+$/u.test(row) && row.length === rows.at(-1)?.length);
  if (signed.length > 1 && signed.length >= rows.length - 1 && signed.some((row) => row.includes("#")))
    return "possible";
  const even = clean.filter((row) => row.length === clean.at(-1)?.length).length;
  return clean.length > 1 && clean.length * 2 > rows.length && (drawn > 0 || even > 1) ? "possible" : "no";
}

export const crosswordCard: KitCard<"crossword", typeof CROSSWORD_OPTIONS> = {
  kind: "crossword",
  extensions: ["puz", "ipuz", "jpz", "xd"],
  options: CROSSWORD_OPTIONS,
  recognise(source) {
    if (containerOf(source)) return "certain";
    const lines = source.text.split("\n");
    const aboveLists = lines.slice(0, Math.max(0, firstListIn(lines)));
    if (aboveLists.some((line) => /^([#.\p{L}\d]\s?){2,}$/u.test(line.trim()))) return "certain";
    const bare = source.text.replace(/^\s*# .*/gm, "").replace(/\s/g, "");
    const array = /^[^[\];]*\[((\[[01,'"‘’“”]+\],?)+)\]?;?$/.exec(bare)?.[1];
    if (array) return array.includes("0") && array.includes("1") ? "likely" : "possible";
    if (/^\[("[#.\p{L}]+",?)+\]$/u.test(bare)) return bare.includes("#") ? "likely" : "possible";
    return recogniseRows(source.text);
  },
  load: async () => (await import("./kit.ts")).crosswordKit,
};
