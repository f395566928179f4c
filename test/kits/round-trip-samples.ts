import fc from "fast-check";

const PIECES = [
  ...["Año", "Zoë’s “café”", "Łódź", "Я", "🙂", "Pets: cats, dogs", "a, b and c", "123", "1. one", "no digit repeats"],
  ...["\n", "\r\n", "\t", "  ", "<b>bold</b>", "<br/>", "&amp;", "&", "<", '"', "'", "\\", "{x}", "# note", "#", "//"],
  ...[":", ",", ";", "|", "rows", "width 3", "License: x", "expose x;", "Who has the cat?", "Sunday", "====", "$"],
];

/** Text with all that a format might trip on. */
const text = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 3 })
  .chain((pieces) => fc.constantFrom(pieces.join(""), pieces.join(" ")));
const optional = (fields) => fc.record(fields, { requiredKeys: [] });
const times = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const json = (name) => (data) => ({ name, data: JSON.stringify(data) });
const html = text.map((plain) => plain.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`));
const field = (name) => (puzzle) => puzzle[name];
const squares = (part) => (puzzle) => puzzle.squares.map((square) => part({ ...square, ...square.spelt }));

const style = optional({ shapebg: fc.constant("circle"), color: fc.constant("ff8800"), barred: fc.constant("R") });
const letters = fc.constantFrom("A", "Ñ", "é", "ß", "Я", "7", "?", "-", "STAR", "A;B", "AÑO".repeat(30), 0);
const crossword = fc
  .tuple(
    times(6, fc.record({ cell: fc.constantFrom(0, 0, 0, 0, "#", null, "a"), style })),
    optional({ title: html, author: html, copyright: html, notes: html, editor: text }),
    optional({ solution: times(2, times(3, letters)), saved: times(2, times(3, letters)) }),
    fc.constantFrom("#1", "/crypticcrossword#1", "/diagramless#1"),
    fc.tuple(
      fc.oneof(
        fc.constant("Across"),
        text.map((heading) => `Across:${heading}`),
      ),
      html,
      html,
    ),
  )
  .map(([cells, about, grids, kind, [heading, across, down]]) => ({
    version: "http://ipuz.org/v2",
    kind: [`http://ipuz.org/crossword${kind}`],
    dimensions: { width: 3, height: 2 },
    puzzle: [["#", ...cells.slice(1, 3)], cells.slice(3)],
    clues: { [heading]: [[1, across]], Down: [[1, down]] },
    ...about,
    ...grids,
  }));

const lock = fc
  .tuple(
    optional({ title: text, repeats: fc.boolean() }),
    fc.constantFrom(
      { guesses: ["682", "614", "206"] },
      { guesses: ["123", "451", "245"], symbols: "12345" },
      { guesses: ["ABC", "CAD", "DBE"], symbols: "ABCDE" },
      { guesses: ["red blue green", "blue red yellow"], colours: ["red", "blue", "green", "yellow"] },
    ),
    times(3, fc.record({ placed: fc.constantFrom(0, 1, { min: 1, max: 2 }), misplaced: fc.constantFrom(0, 1, null) })),
  )
  .map(([about, { guesses, ...symbols }, counts]) => ({
    ...about,
    ...symbols,
    clues: guesses.map((guess, index) => ({ guess, ...counts[index] })),
  }));

const logic = fc
  .tuple(
    optional({ title: text, introduction: fc.array(text, { maxLength: 2 }), row: fc.constant("house") }),
    fc.constantFrom("drink", "café", "drink: warm", "note"),
    fc.constantFrom("tea", "maté", "tea, black", "tea and milk", "<b>tea</b>", "#1 tea", "tea: green"),
    fc.subarray(["Zoë has the cat.", "Ben does not have the dog.", "Zoë or Ben has the fox."], { minLength: 1 }),
  )
  .map(([about, name, value, clues]) => ({
    ...about,
    categories: { name: ["Zoë", "Ben", "Cleo"], pet: ["cat", "dog", "fox"], [name]: [value, "cocoa", "juice"] },
    clues,
    question: "Who has the dog?",
  }));

const CREDITS = ["title", "author", "copyright", "licence", "catalogue", "description", "source", "note"];
const nonogram = fc
  .tuple(
    optional(Object.fromEntries(CREDITS.map((credit) => [credit, text]))),
    fc.constantFrom(
      { rowNumbers: [[1, 1], [3]], columnNumbers: [[2], [1], [2]] },
      { rowNumbers: [[1], [], [1]], columnNumbers: [[1], [1]], grid: { 0: { 0: true } } },
      {
        colours: { r: "#ff0000", "|": "#0000ff" },
        rowNumbers: [
          [
            [1, "r"],
            [1, "|"],
          ],
        ],
        columnNumbers: [[[1, "r"]], [[1, "|"]]],
        grid: { 0: { 0: ["r", "|"] } },
      },
    ),
  )
  .map(([credits, puzzle]) => ({ ...credits, ...puzzle }));

const GRID = ".7.3.85..5.....6.7.9.5....192.6..1.3.6...92..7.8....9....87........3.......2....8";
const sudoku = fc.oneof(
  text.map((title) => ({ name: "a.sdk", data: `#D${title.replace(/\s/g, " ")}\n${GRID.replace(/.{9}/g, "$&\n")}` })),
  fc
    .constantFrom("ABCDEFGHIJKLMNOP".padEnd(256, "."), "A".padEnd(256, "."), "123456".padEnd(36, "."))
    .map((data) => ({ data })),
  html.map((name) => ({
    name: "a.opensudoku",
    data: `<opensudoku><name>${name}</name><game data="${GRID.replaceAll(".", "0")}"/></opensudoku>`,
  })),
  fc
    .constantFrom(GRID, "1...\n..2.\n.3..\n...4", `u1${GRID.slice(1)}`.replace(/u?./g, "$& "))
    .map((data) => ({ data })),
);

/**
 * For each kind: files with awkward text in every field, and the parts of a puzzle, each under the words by which a
 * loss would name it. A part under "^$" may never be lost.
 */
const pencil = fc
  .tuple(
    fc.constantFrom(
      { genre: "masyu", clues: { pearl: [{ at: ["r2c2"], value: "White" }] } },
      { genre: "yajilin", clues: { arrow: [{ at: ["r1c3"], value: [1, "Down"] }] } },
      { genre: "variant-sudoku", clues: { thermo: [{ at: ["r1c1", "r1c2"] }] } },
      { genre: "numberlink", options: { fill: false }, clues: { number: [{ at: ["r3c1"], value: 20 }] } },
    ),
    optional({ title: text, author: text }),
  )
  .map(([puzzle, credits]) => ({ ...puzzle, width: 3, height: 3, ...credits }));

export const SAMPLES = {
  pencil: {
    files: pencil.map(json("a.json")),
    parts: { "^$": ({ genre, clues }) => [genre, clues], title: field("title"), author: field("author") },
  },
  program: {
    files: text.map((label) => ({ name: "a.snt", data: `bool a;\n# ${label.replace(/\s/g, " ")}\nexpose a;\n` })),
    parts: { "^$": field("text") },
  },
  sudoku: {
    files: sudoku,
    parts: {
      "^$": field("givens"),
      title: field("title"),
      symbols: field("symbols"),
      boxes: field("boxHeight"),
      entries: field("entries"),
      marks: field("marks"),
    },
  },
  nonogram: {
    files: nonogram.map(json("a.json")),
    parts: {
      "^$": ({ rows, columns }) => [rows, columns],
      colours: ({ colours }) => colours.map(({ symbol, rgb }) => [symbol, rgb]),
      cells: field("givens"),
      ...Object.fromEntries(CREDITS.map((credit) => [credit, ({ credits }) => credits[credit]])),
    },
  },
  crossword: {
    files: crossword.map(json("a.ipuz")),
    parts: {
      "^$": squares(({ block }) => block !== undefined),
      ...Object.fromEntries(
        ["title", "author", "copyright", "headings", "diagramless", "details"].map((name) => [name, field(name)]),
      ),
      notes: ({ notes }) => notes?.replaceAll("\r\n", "\n"),
      kind: field("kinds"),
      clue: field("clues"),
      "letters|rebus": squares(({ text }) => text),
      "solver's entries": squares(({ saved }) => saved || undefined),
      circles: squares(({ circled }) => circled),
      bars: squares(({ barRight }) => barRight),
      colours: squares(({ colour }) => colour),
      shape: squares(({ block }) => block),
      numbering: squares(({ label }) => label),
    },
  },
  lock: {
    files: lock.map(json("a.json")),
    parts: {
      "^$": ({ title, clues, ...rest }) => [rest, clues.map(({ line, text, ...clue }) => clue)],
      title: field("title"),
      wording: ({ clues }) => clues.map(({ text }) => text),
    },
  },
  logic: {
    files: logic.map(json("a.json")),
    parts: {
      "categories as": field("categories"),
      meaning: ({ clues }) => clues.map(({ text, reading }) => [text, reading]),
      layout: field("row"),
      questions: field("questions"),
      title: field("title"),
      introduction: field("introduction"),
    },
  },
};
