import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The notices of the word list and the pictures, which are made at build time. */
const DATA = fileURLToPath(new URL("../../docs/licenses", import.meta.url));

/** Vite's own list covers only the page. The workers' builds add to this one, but the service worker's comes too late. */
const packages = new Set([fileURLToPath(new URL("../../node_modules/workbox-precaching", import.meta.url))]);

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}

export const notePackages = () => ({
  name: "note-packages",
  buildEnd() {
    for (const id of this.getModuleIds()) {
      const folder = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/"))?.[0];
      if (folder) packages.add(folder);
    }
  },
});

export function licences() {
  const data = readdirSync(DATA).map(
    (file) => `## ${basename(file, ".txt")}\n\n${readFileSync(join(DATA, file), "utf8")}`,
  );
  const notices = [...[...packages].map(noticeOf).sort(), ...data];
  return ["# The studio includes the work of others, under these licences", ...notices].join("\n\n");
}

export const writeLicences = {
  name: "write-licences",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "licences.txt", source: licences() });
  },
};
