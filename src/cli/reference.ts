import { CARDS, cardOf } from "../kits/registry.ts";
import { print } from "./process.ts";

interface Flags {
  json?: boolean;
}

export async function printExample(kind: string, { json }: Flags): Promise<void> {
  const { example } = (await cardOf(kind).load()).codec;
  await print(`${json ? JSON.stringify({ kind, status: "example", puzzle: example }) : example.trimEnd()}\n`);
}

export async function printTechniques({ json }: Flags): Promise<void> {
  for (const card of CARDS) {
    const techniques = (await card.techniques?.()) ?? [];
    const width = Math.max(...techniques.map(({ name }) => name.length));
    for (const { name, rating, summary } of techniques) {
      const line = json
        ? JSON.stringify({ kind: card.kind, name, rating, summary })
        : [name.padEnd(width), rating?.toFixed(1).padStart(4), summary].filter(Boolean).join("  ");
      await print(`${line.trimEnd()}\n`);
    }
  }
}
