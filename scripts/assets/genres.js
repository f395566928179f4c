// Packs genres/ into the pencil kit, so that the built-in rules need no file system.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

export const inputs = ["genres"];
export const outputs = ["src/kits/pencil/sources.generated.ts", "src/kits/pencil/names.generated.ts"];

/** The title, the aliases and the presets. A test compares these with what the language reads. */
function namesIn(source) {
  const statements = source.matchAll(/^(?:genre|preset) ("[^"]*")|^alias (.*);/gm);
  return Array.from(statements, ([, name, aliases]) => JSON.parse(`[${name ?? aliases}]`)).flat();
}

export function make() {
  const paths = readdirSync("genres", { recursive: true }).filter((path) => path.endsWith(".snt"));
  const files = paths.sort().map((path) => [path.replaceAll("\\", "/"), readFileSync(`genres/${path}`, "utf8")]);
  const genres = files.filter(([path]) => !path.includes("/"));
  const names = genres.map(([path, source]) => [path.replace(".snt", ""), namesIn(source)]);
  const declared = (name, value, entries) =>
    `export const ${name} = new Map<string, ${value}>(${JSON.stringify(entries)});\n`;
  writeFileSync(outputs[0], declared("SOURCES", "string", files));
  writeFileSync(outputs[1], declared("NAMES", "string[]", names));
}
