import { describe, expect, test } from "vitest";
import { genreName } from "../../src/board/genre.ts";
import { builtInChoice, ownRules } from "../../src/kits/pencil/choice.ts";
import { pencilKit } from "../../src/kits/pencil/kit.ts";
import { builtInGenres } from "../../src/kits/pencil/listing.ts";
import { GENRE_NAMES } from "../../src/kits/pencil/names.ts";
import { sourceOf } from "../../src/kits/pencil/rules.ts";
import { harness, kindOf } from "../support/kits.ts";

const { read, ask } = harness(pencilKit);
const genres = builtInGenres();
const codeLines = (name) => sourceOf({ genre: name }).match(/^ *[^\s#].*/gm).length;

describe.each(genres.map((genre) => [genre.name, genre]))("%s", (name, genre) => {
  const example = pencilKit.codec.exampleNamed(name);

  test("answers to its title, aliases and presets", () => {
    const names = [genre.title, ...genre.aliases, ...genre.presets.map((preset) => preset.name)];
    for (const other of names) expect(builtInChoice(other.toUpperCase()).genre).toBe(name);
    for (const { name: preset, options } of genre.presets) expect(builtInChoice(preset).options).toEqual(options);
  });

  test("runs with its hints and preferences, and a copy of it is the genre itself", () => {
    expect(ownRules(sourceOf({ genre: name }))).toEqual({ genre: name });
  });

  test("has a proper example, whose solution reads back", async () => {
    expect(kindOf(example)).toBe("pencil");
    const { status, solutions } = await ask("check", example);
    expect(status).toBe("unique");
    const puzzle = read(example);
    const facts = pencilKit.answers.factsOf(puzzle, { data: solutions[0] });
    const text = pencilKit.answers.text(puzzle, solutions[0]);
    expect(pencilKit.answers.factsOf(puzzle, { source: { text, firstLine: 1 } })).toEqual(facts);
  });

  test.each(["txt", "json", "snt"])("writes its example as %s, which reads back", async (format) => {
    const puzzle = read(example);
    expect(read((await pencilKit.codec.write(puzzle, format)).data)).toEqual(puzzle);
  });
});

test("each rules file is named after its genre, and is short", () => {
  expect(genres.map(({ title }) => genreName(title))).toEqual(GENRE_NAMES);
  // Variant Sudoku is dozens of genres in one.
  const lengths = GENRE_NAMES.filter((name) => name !== "variant-sudoku")
    .map(codeLines)
    .sort((a, b) => a - b);
  expect(lengths.at(-1)).toBeLessThanOrEqual(60);
  expect(lengths[lengths.length >> 1]).toBeLessThanOrEqual(30);
});

const INTRODUCTION = `# The genres

Made from the files in \`genres/\` by \`npx vitest run test/genres/catalogue.test.ts --update\`. \`cluewright genres NAME --to snt\`
prints one's rules file. [pencil.md](pencil.md) says how puzzles are typed.
`;

function entryOf({ name, title, rules, aliases, presets, options, layers }) {
  const code = (text) => `\`${text}\``;
  const valuesOf = ({ fields }) => fields.map((field) => field.members?.join(", ") ?? field.name).join("; ");
  const clueOf = (layer) => {
    const isPlain = layer.fields.length < 2 && !layer.fields[0]?.members;
    return `${code(layer.name)} ${layer.on === "outside" ? "" : "on "}${layer.on}${isPlain ? "" : ` (${valuesOf(layer)})`}`;
  };
  const lists = {
    Names: [code(name), ...aliases],
    Presets: presets.map((preset) => code(preset.name)),
    Options: Object.entries(options).map(([option, value]) => code(`${option}: ${[value].flat().join(" ")}`)),
    Clues: layers.filter(({ role }) => role === "clue").map(clueOf),
  };
  const facts = Object.entries(lists).flatMap(([key, list]) =>
    list.length > 0 ? `- ${key}: ${list.join(", ")}\n` : [],
  );
  return `\n## ${title}\n\n${rules}\n\n${facts.join("")}\n\`\`\`text\n${pencilKit.codec.exampleNamed(name)}\`\`\`\n`;
}

test("the catalogue is made from the rules files", async () => {
  await expect(INTRODUCTION + genres.map(entryOf).join("")).toMatchFileSnapshot("../../docs/genres.md");
});
