import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LIBRARY_HELP } from "../../src/language/help.ts";
import { LIBRARY } from "../../src/language/library/index.ts";
import { SEALED } from "../../src/language/library/sentient.ts";
import { parseLiteral } from "../../src/language/literal.ts";
import { runCli, scratchFolder } from "../support/cli.ts";
import { ROOT } from "../support/needs.ts";
import { asSet, solutionsOf } from "./support.ts";

const read = (page) => readFileSync(join(ROOT, "docs", page), "utf8");

/** Each program of a page, with the blocks between it and the next. */
function programsIn(page) {
  const text = read(page);
  const programs = [];
  for (const { 1: kind, 2: body, index } of text.matchAll(/^```(\w*)\n(.*?)^```$/gms)) {
    if (kind === "snt") programs.push({ line: text.slice(0, index).split("\n").length, source: body, blocks: [] });
    else programs.at(-1).blocks.push({ kind, body });
  }
  return programs;
}

async function checkSession(source, session) {
  const cwd = scratchFolder({ [/^# (\S+)/.exec(source)[1]]: source });
  for (const exchange of session.split(/^\$ cluewright /m).slice(1)) {
    const [command, ...shown] = exchange.split("\n");
    const args = Array.from(command.matchAll(/'([^']*)'|\S+/g), ([word, quoted]) => quoted ?? word);
    const { stdout, stderr } = await runCli(args, { cwd });
    expect(stdout + stderr).toBe(shown.join("\n"));
  }
}

describe.each(["language.md", "tutorial.md"])("%s", (page) => {
  test.each(programsIn(page))(
    "the program at line $line gives the output shown",
    { timeout: 60_000 },
    async (program) => {
      expect(program.blocks).not.toEqual([]);
      for (const { kind, body } of program.blocks) {
        expect(["console", "json"]).toContain(kind);
        if (kind === "console") await checkSession(program.source, body);
        else {
          const shown = body.trim().split("\n");
          expect(asSet(solutionsOf(program.source))).toEqual(asSet(shown.map((line) => parseLiteral(line))));
        }
      }
    },
  );
});

test("every named function has help, and a row in the reference that says whether it can be replaced", () => {
  const named = [...LIBRARY.keys()].filter((name) => /^[a-z]/.test(name));
  expect(LIBRARY_HELP.map(({ name }) => name).sort()).toEqual(named.sort());
  const page = read("language.md");
  for (const { name, signature } of LIBRARY_HELP) {
    expect(page).toContain(`| \`${signature}\`${SEALED.has(name) ? "" : " +"} |`);
  }
});
