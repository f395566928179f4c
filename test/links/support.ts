import { readFileSync } from "node:fs";
import { decodeLink } from "../../src/kits/pencil/links/read.ts";
import { linksIn } from "../../src/links/link.ts";
import { sharedPath } from "../support/needs.ts";

export const decoded = (text, genre?) => decodeLink(linksIn({ text, number: 1 }, undefined, true)[0], genre);

export const puzzlink = (rest) => `https://puzz.link/p?${rest}`;

/** Each layer's clues as "place=value", with a space between them. */
export function cluesOf({ clues }) {
  const spelt = ({ at, value }) => `${at.join("+")}${value === undefined ? "" : `=${value}`}`;
  return Object.fromEntries(Object.keys(clues).map((name) => [name, clues[name].map(spelt).join(" ")]));
}

export function sharedCases(name) {
  const text = readFileSync(sharedPath("data/pencil", `${name}.jsonl`), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
