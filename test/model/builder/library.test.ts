import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { builtPath } from "../../support/built.ts";
import { ROOT } from "../../support/needs.ts";

const library = () => pathToFileURL(builtPath("index.js")).href;

describe("the builder, from the package", () => {
  it("runs its manual's example, which prints what its comment says", () => {
    const [, code] = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/builder.md"), "utf8"));
    const script = code.replace('"cluewright"', JSON.stringify(library())).replace(": number[][]", "");
    const { stdout } = spawnSync(process.execPath, ["--input-type=module"], { input: script, encoding: "utf8" });
    expect(JSON.parse(stdout)).toEqual(JSON.parse(code.slice(code.lastIndexOf("//") + 2)));
  });

  it("optimises, and names the rules and givens that clash", async () => {
    const { ModelBuilder, check, solve } = await import(library());
    const m = new ModelBuilder();
    const [x, y] = m.array(2, () => m.int(0, 9));
    m.rule(
      "listed",
      m.table(
        [x, y],
        [1, 2, 3].map((value) => [value, value * value]),
      ),
    );
    m.rule("small", y.lt(9));
    m.maximize(x.add(y));
    expect(await solve(m.build({ x, y }))).toMatchObject({ solutions: [{ x: 2, y: 4 }], objective: 6, optimal: true });
    m.given(x, 3);
    expect((await check(m.build({ x, y }))).conflict.sort()).toEqual(["listed", "small", "x = 3"]);
  });
});
