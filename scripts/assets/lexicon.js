// wink-lexicon builds objects of 21,000 keys as it loads. A puzzle looks up a few hundred, so they are kept as text.
import { writeFileSync } from "node:fs";
import tags from "wink-lexicon/src/lexicon.js";
import nouns from "wink-lexicon/src/wn-noun-exceptions.js";
import verbs from "wink-lexicon/src/wn-verb-exceptions.js";

export const inputs = ["node_modules/wink-lexicon/package.json"];
export const outputs = ["src/kits/logic/reader/tables.generated.ts"];

/** For each first letter, its entries as "|word value|word value|". */
function shelved(table) {
  const shelves = {};
  for (const [word, value] of Object.entries(table))
    if (!/[ |]/.test(word)) shelves[word[0]] = `${shelves[word[0]] ?? "|"}${word} ${value}|`;
  return JSON.stringify(shelves);
}

export function make() {
  const tables = Object.entries({ TAGS: tags, NOUN_LEMMAS: nouns, VERB_LEMMAS: verbs });
  const lines = tables.map(([name, table]) => `export const ${name}: Record<string, string> = ${shelved(table)};\n`);
  writeFileSync(outputs[0], lines.join(""));
}
