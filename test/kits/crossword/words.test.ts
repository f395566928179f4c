import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { loadLexicon } from "../../../src/kits/crossword/words/load.ts";
import { tableOf } from "../../../src/kits/crossword/words/table.ts";
import { resourcesFor } from "../../../src/node/resources.ts";
import { ask, problemWith } from "./support.ts";

async function scored(words, options = {}) {
  const lexicon = await loadLexicon(createContext({ words, ...options }));
  const tables = Array.from({ length: 12 }, (_, length) => tableOf(lexicon, length + 2));
  return Object.fromEntries(
    tables.flatMap((table) => [...table.scores].map((score, word) => [table.text(word), score])),
  );
}

test("accents, case, spaces and punctuation are folded", async () => {
  const words = "Café;60\nl'œuf\nice-cream;40\nStraße\nNew York\ne\u0301te\u0301\nΆλφα\nёлка\nмой\nשלום";
  expect(await scored(words)).toEqual({
    ...{ CAFE: 60, LOEUF: 50, ICECREAM: 40, STRASSE: 50, NEWYORK: 50, ETE: 50 },
    ...{ ΑΛΦΑ: 50, ЕЛКА: 50, МОЙ: 50, שלומ: 50 },
  });
});

test("letters in their own right can be kept, in the list and in the frame", async () => {
  expect(await scored("år\nmañana\nidé", { keepLetters: "åñ" })).toEqual({ ÅR: 50, MAÑANA: 50, IDE: 50 });
  expect((await ask("solve", "å.", { words: "år\nas", keepLetters: "Å" })).solutions).toEqual([["ÅR"]]);
  expect((await ask("solve", "é..", { words: "Été" })).solutions).toEqual([["ETE"]]);
});

test.each([
  ["CRLF and a byte-order mark", Buffer.from("\ufeffété;60\r\ncat;30\r\n")],
  ["CR", Buffer.from("été;60\rcat;30")],
  ["Windows-1252", Buffer.from("été;60\ncat;30", "latin1")],
  ["UTF-16", Buffer.from("\ufeffété;60\ncat;30", "utf16le")],
  ["gzip", gzipSync("été;60\ncat;30")],
  ["tabs", "été\t60\ncat\t30"],
  ["commas and quotes", '"été","60"\n"cat","30"'],
  ["an empty first column", ",été,60\n;cat;30"],
  ["a Markdown fence and wide digits", "```csv\nété;６０\ncat;30\n```"],
  ["spaces", "été 60\ncat 30"],
  ["a header", "Word, Score\nété, 60\ncat, 30"],
  ["a terminal's colours", "\x1b[32mété\x1b[0m;60\ncat;30"],
  ["comments and blank lines", "# Mine\n\n été ; 60 ; summer\n\ncat;29.6\n"],
])("a list with %s reads as the clean one", async (_, words) => {
  expect(await scored(words)).toEqual({ ETE: 60, CAT: 30 });
});

test("a repeated word keeps its best score, and a later list overrules", async () => {
  expect(await scored(["cat;10\nCAT;40\ndog;60", "dog;-5"])).toEqual({ CAT: 40, DOG: -5 });
  expect(await scored(["cat;60\ndog;60", "dog;5"], { minScore: 30 })).toEqual({ CAT: 60 });
});

test("skipped lines are counted", async () => {
  const words = { name: "mine.txt", data: "cat\n\nr2d2\na\ndog;high\n🙂🙂" };
  expect(await ask("solve", "...", { words, all: true })).toMatchObject({
    solutions: [["CAT"]],
    skippedLines: 4,
    notes: [expect.stringContaining("4 lines (from line 3) of mine.txt")],
  });
});

test("an empty or damaged list is named", async () => {
  const fault = (data) => problemWith(ask("solve", "...", { words: { name: "mine.txt", data } }));
  expect(await fault("\n")).toMatchObject({ file: "mine.txt", message: "the word list is empty" });
  expect((await fault("12\n34")).message).toContain("no line");
  expect((await fault(gzipSync("cat\ndog\n".repeat(99)).subarray(0, 24))).message).toContain("cut short");
});

test("the platform's inflater is used where there is one", async () => {
  const load = (words) => loadLexicon(createContext({ words }, { resources: resourcesFor(undefined) }));
  expect(tableOf(await load(gzipSync("emu\nyak")), 3).count).toBe(2);
  expect((await problemWith(load(gzipSync("emu\nyak").subarray(0, 15)))).message).toContain("cut short");
  expect(resourcesFor(undefined).gunzip(gzipSync("a".repeat(999)), 100)).toBeUndefined();
});

test("a path is not mistaken for a list of one word", async () => {
  expect((await problemWith(scored("lists/mine.dict"))).message).toContain("looks like a path");
});

test("bytes that the caller changes are read again", async () => {
  const words = Buffer.from("cat");
  await scored(words);
  words.write("dog");
  expect(await scored(words)).toEqual({ DOG: 50 });
});

test("the built-in list is scored by frequency, and screened with inflections", async () => {
  const lexicon = await loadLexicon(createContext({}));
  const score = (word) => tableOf(lexicon, word.length).scores[tableOf(lexicon, word.length).find(word.toUpperCase())];
  expect(score("house")).toBeGreaterThan(score("zymurgy"));
  for (const word of ["liker", "erratas", "yest", "lemme"]) expect(score(word), word).toBeLessThan(50);
  for (const word of ["taller", "teapots", "knitted", "whom", "paris", "icecream"])
    expect(score(word), word).toBeGreaterThanOrEqual(50);
  for (const word of ["fucking", "shits", "bitchier", "raped", "sluttish", "wanker"])
    expect(score(word), word).toBeUndefined();
  for (const word of ["assess", "class", "cocktail", "spicy", "title", "grape"])
    expect(score(word), word).toBeDefined();
});

test("French comes from its package, or says how to install it", async () => {
  const load = (resources) => loadLexicon(createContext({ words: "french" }, { resources }));
  expect((await problemWith(load({}))).fix).toContain("npm install an-array-of-french-words");
  const lexicon = await load({ optionalPackage: async (name) => createRequire(import.meta.url)(name) });
  expect(tableOf(lexicon, 6).find("ECOLES")).toBeGreaterThanOrEqual(0);
});

const left = async (exclude) =>
  Object.keys(await scored("ado\nadd\ndull\ntoo\nice\nice cream", { exclude }))
    .sort()
    .join(" ");

test.each([
  "ADO\ttoo dull",
  "ADO\tdull",
  "ADO;too dull",
  "ADO;50;dull",
  "ADO,too dull",
  "ADO too dull",
  "ado # dull",
  "ado (dull)",
  "ado - too dull",
  "ado: dull",
  "ado // dull",
  "1. ado",
  "- ado",
  "ado 50",
  "ado=50",
  '"ADO","too dull"',
  "word,reason\r\nADO,too dull\r\n",
  "ado\ttoo dull",
  "ado;too dull",
  "ado\tcrosswordese",
  "ado\tdull\nerne\ttoo rare",
  "word,reason\nado,dull",
])("excluding %j leaves out that word alone", async (exclude) => {
  expect(await left(exclude)).toBe("ADD DULL ICE ICECREAM TOO");
});

test.each(["ADO,ADD", "ado, add", "ADO;ADD", "ADO\tADD", "ADO | ADD", "ADO,add", '["ado", "add"]', "ADO,50,ADD,20"])(
  "excluding %j leaves out both words",
  async (exclude) => expect(await left(exclude)).toBe("DULL ICE ICECREAM TOO"),
);

test.each(["ado\tdull", "Ado;Dull", "ado\t20\tdull", "ado | dull"])(
  "%j is neither guessed nor skipped",
  async (data) => {
    const problem = await problemWith(left({ name: "out.txt", data }));
    expect(problem).toMatchObject({ line: 1, message: expect.stringContaining("or a remark") });
  },
);

test("words with spaces between are excluded as a phrase if the list has it, and are otherwise refused", async () => {
  expect(await left("ice cream")).toBe("ADD ADO DULL ICE TOO");
  const problem = await problemWith(left({ name: "out.txt", data: "ice\nADO ADD" }));
  expect(problem).toMatchObject({ file: "out.txt", line: 2, message: expect.stringContaining("several words") });
});

test("a second column is never joined to a listed word", async () => {
  expect(await scored("cat\ndog\tbarks\nado,add\nemu\t40\ta bird\nHello, Dolly")).toEqual({
    CAT: 50,
    EMU: 40,
    HELLODOLLY: 50,
  });
});
