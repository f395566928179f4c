// The "Name: value" lines above a grid, in plain text and in .xd.
import { capitalised } from "../../../base/english.ts";
import type { Crossword } from "../crossword.ts";

const OWN_FIELDS = ["title", "author", "copyright", "notes"] as const;
/** Those of ipuz's further fields that a constructor might type. */
const DETAILS = ["editor", "publisher", "publication", "date", "difficulty", "intro", "url"];

export const isField = (name: string) => [...OWN_FIELDS, ...DETAILS].includes(name.toLowerCase());

/** False if the crossword has no such field. */
export function setField(crossword: Crossword, name: string, value: string): boolean {
  const key = name.toLowerCase();
  const own = OWN_FIELDS.find((field) => field === key);
  if (own) crossword[own] = value;
  else if (DETAILS.includes(key) && value !== "") crossword.details = { ...crossword.details, [key]: value };
  return isField(key);
}

export function fieldsOf(crossword: Crossword): [name: string, value: string][] {
  const values = [
    ...OWN_FIELDS.map((name) => [name, crossword[name]] as const),
    ...Object.entries(crossword.details ?? {}).filter(([name]) => DETAILS.includes(name)),
  ];
  return values.flatMap(([name, value]) => (value ? [[capitalised(name), value]] : []));
}

export const onOneLine = (text: string) => text.replace(/\s*[\r\n\u2028\u2029]\s*/g, " ");
