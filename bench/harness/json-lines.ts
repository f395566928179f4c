import { readFileSync } from "node:fs";
import { join } from "node:path";

export const jsonLines = <Row>(text: string): Row[] =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The rows of `NAME.jsonl`. */
export const rowsIn = <Row>(folder: string, name: string): Row[] =>
  jsonLines<Row>(readFileSync(join(folder, `${name}.jsonl`), "utf8"));
