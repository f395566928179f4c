import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

/** Writes the service worker last, with the list of all that was built. */
export const offline = {
  name: "offline",
  writeBundle({ dir }) {
    const files = readdirSync(dir, { recursive: true })
      .filter((file) => statSync(join(dir, file)).isFile())
      .sort();
    const hash = createHash("sha256");
    for (const file of files) hash.update(file).update(readFileSync(join(dir, file)));
    // Some hosts redirect index.html to its folder, and a redirect cannot be replayed for a page.
    const urls = files.map((file) => (file === "index.html" ? "./" : file.replaceAll(sep, "/")));
    const head = `const BUILD = "${hash.digest("hex").slice(0, 16)}";\nconst FILES = ${JSON.stringify(urls)};\n`;
    writeFileSync(join(dir, "service-worker.js"), head + readFileSync(new URL("service-worker.js", import.meta.url)));
  },
};
