import { expect, test } from "vitest";
import { optionsOf } from "../../src/api/options.ts";
import { flagOf, VERBS } from "../../src/kits/option.ts";
import { CARDS } from "../../src/kits/registry.ts";

const INTRODUCTION = `# Options

<!-- Made from the declarations by \`npx vitest run test/api/options-page.test.ts --update\`. -->

The library takes each flag in camel case: \`--max-clauses\` is \`maxClauses\`. An option that the verb or the puzzle's kind
does not use is an error. [The command](cli.md#options) has \`--json\`, \`--out\` and \`--redis\` as well.

| Flag | Meaning | Verbs | Kinds |
|---|---|---|---|
`;

function verbsText(verbs) {
  const others = VERBS.filter((verb) => !verbs.includes(verb));
  if (others.length === 0) return "all";
  return others.length < verbs.length ? `all but ${others.join(", ")}` : verbs.join(", ");
}

function rowOf({ name, form, argument, help, verbs, kinds }) {
  const flag = `\`${`${flagOf(name)} ${argument}`.trim().replace("|", "\\|")}\``;
  const flags = form === "switch" ? `${flag}, ${flag.replace("--", "--no-")}` : flag;
  return `| ${flags} | ${help} | ${verbsText(verbs)} | ${kinds?.join(", ") ?? "all"} |\n`;
}

test("the page of options says what is declared", async () => {
  await expect(INTRODUCTION + optionsOf(CARDS).map(rowOf).join("")).toMatchFileSnapshot("../../docs/options.md");
});
