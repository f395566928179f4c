import { PuzzleError } from "../base/errors.ts";
import type { Listed } from "../kits/kit.ts";
import { kindNamed } from "../kits/named.ts";
import { CARDS, KINDS } from "../kits/registry.ts";
import { print } from "./process.ts";

interface Flags {
  json?: boolean;
}

function refuse(name: string): never {
  throw new PuzzleError(`"${name}" is not a kind of puzzle, nor a genre`, {
    fix: `use one of ${KINDS.join(", ")}, or one that \`cluewright genres\` lists`,
  });
}

export async function printExample(name: string, { json }: Flags): Promise<void> {
  const { card, options } = kindNamed(name, CARDS) ?? refuse(name);
  const { codec } = await card.load();
  const example = (options && codec.exampleNamed?.(name)) ?? codec.example;
  await print(
    `${json ? JSON.stringify({ kind: card.kind, ...options, status: "example", puzzle: example }) : example.trimEnd()}\n`,
  );
}

export async function printListing(items: readonly Listed[], { json }: Flags): Promise<void> {
  for (const { fields, text } of items) await print(`${json ? JSON.stringify(fields) : text}\n`);
}
