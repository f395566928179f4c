import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Case, Suite } from "../harness/bench.ts";

const MOST_SECONDS = 0.4;

export const suite: Suite = {
  about: "Reading and checking a 5x5 logic grid in English, whole process",
  async run(bench) {
    await bench.section("Logic grids of five positions", async () => {
      const { generate } = await bench.built<typeof import("../../src/entries/index.ts")>("index.js");
      const texts: Record<string, string> = {
        generated: (await generate("logic", { size: "5x5", seed: 1 })).puzzle ?? "",
      };
      const folder = bench.shared("data/logic");
      if (folder) {
        const { text } = JSON.parse(readFileSync(join(folder, "classics.jsonl"), "utf8").split("\n")[0]);
        texts["the zebra puzzle"] = text;
      }
      const cases = Object.entries(texts).map(([name, text], index): Case => {
        const command = bench.ours("check", "--json", bench.scratch(`grid-${index}.txt`, text));
        return { name, entrants: { ours: { command, check: ({ stdout }) => JSON.parse(stdout).status === "unique" } } };
      });
      const times = await bench.compare(cases, { runs: bench.full ? 9 : 3, cap: 10 });
      for (const { name } of cases)
        bench.target(`Seconds to read and check ${name}`, times.timing(name)?.wall, { atMost: MOST_SECONDS });
    });
  },
};
