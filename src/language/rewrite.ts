// Changes to source text that leave the rest of it as it was written.
import { intake, type Source } from "../base/intake.ts";
import type { ImportReader } from "./run/imports.ts";
import { type Token, tokenise, unescaped } from "./syntax/lexer.ts";

export type Edit = [from: number, to: number, text: string];

/** Replaces stretches of each statement that starts with `keyword`. `edits` gets its other tokens, down to the `;`. */
export function rewrite(text: string, keyword: string, edits: (tokens: Token[], start: number) => Edit[]): string {
  const tokens = tokenise(text).filter(({ kind }) => kind !== "comment");
  let [written, done] = ["", 0];
  for (const [at, token] of tokens.entries()) {
    const startsStatement = at === 0 || [";", "{", "}"].includes(tokens[at - 1].text);
    if (token.text !== keyword || !startsStatement || !["name", "string"].includes(tokens[at + 1]?.kind)) continue;
    for (const [from, to, replacement] of edits(untilOutside(tokens, at + 1, [";"]), token.start)) {
      written += text.slice(done, from) + replacement;
      done = to;
    }
  }
  return written + text.slice(done);
}

/** The tokens from `start` down to the first of `ends` that is outside all brackets. */
export function untilOutside(tokens: readonly Token[], start: number, ends: readonly string[]): Token[] {
  let end = start;
  for (let depth = 0; end < tokens.length - 1 && (depth > 0 || !ends.includes(tokens[end].text)); end++) {
    if ("([{".includes(tokens[end].text)) depth++;
    else if (")]}".includes(tokens[end].text)) depth--;
  }
  return tokens.slice(start, end + 1);
}

/** What the text's `import` statements name, wherever they stand. */
export function importPaths(text: string): string[] {
  const tokens = text.includes("import") ? tokenise(text).filter(({ kind }) => kind !== "comment") : [];
  const paths = tokens.filter(({ kind }, at) => kind === "string" && tokens[at - 1]?.text === "import");
  return paths.map((path) => unescaped(path.text.slice(1, -1)));
}

/** The source with the files that it imports written into it. An import that `read` does not find stays. */
export function withImports(
  { name, text }: Pick<Source, "name" | "text">,
  read: ImportReader | undefined,
  taken = new Set<string>(),
): string {
  return rewrite(text, "import", ([path, semicolon], start) => {
    const file = read?.(unescaped(path.text.slice(1, -1)), name);
    if (!file) return [];
    if (taken.has(file.name)) return [[start, semicolon.end, ""]];
    return [[start, semicolon.end, `${withImports(intake(file), read, taken.add(file.name))}\n`]];
  });
}
