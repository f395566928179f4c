import type { Listed } from "../kits/kit.ts";
import { kindNamed } from "../kits/named.ts";
import { CARDS, cardOf } from "../kits/registry.ts";
import { print } from "./process.ts";

interface Flags {
  json?: boolean;
}

export async function printExample(name: string, { json }: Flags): Promise<void> {
  const { card, options } = kindNamed(name, CARDS) ?? { card: cardOf(name) };
  const { codec } = await card.load();
  const example = (options && codec.exampleNamed?.(name)) ?? codec.example;
  await print(
    `${json ? JSON.stringify({ kind: card.kind, ...options, status: "example", puzzle: example }) : example.trimEnd()}\n`,
  );
}

export async function printListing(items: readonly Listed[], { json }: Flags): Promise<void> {
  for (const { fields, text } of items) await print(`${json ? JSON.stringify(fields) : text}\n`);
}
