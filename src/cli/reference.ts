import type { Listed } from "../kits/kit.ts";
import { cardOf } from "../kits/registry.ts";
import { print } from "./process.ts";

interface Flags {
  json?: boolean;
}

export async function printExample(kind: string, { json }: Flags): Promise<void> {
  const { example } = (await cardOf(kind).load()).codec;
  await print(`${json ? JSON.stringify({ kind, status: "example", puzzle: example }) : example.trimEnd()}\n`);
}

export async function printListing(items: readonly Listed[], { json }: Flags): Promise<void> {
  for (const { fields, text } of items) await print(`${json ? JSON.stringify(fields) : text}\n`);
}
