// Builds page.html: the screens and the solver in one file, into which Download and `--out` put a puzzle.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { escapeText } from "entities";
import { build } from "vite";
import { manualPages } from "./guide.js";
import { licences } from "./licences.js";

const inStudio = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The word list and the bank of pictures would double the page, and playing needs neither. */
const FOR_SETTING = /src\/kits\/(crossword\/words\/(english\.generated|roots)|nonogram\/design\/icon)\.ts$/;

const forPlaying = {
  name: "for-playing",
  enforce: "pre",
  resolveId: (source) => (source === "./start-worker.ts" ? inStudio("page/start-worker.ts") : undefined),
  load: (id) =>
    FOR_SETTING.test(id)
      ? `import { PuzzleError } from ${JSON.stringify(inStudio("../src/base/errors.ts"))};
        throw new PuzzleError("this page is for playing, and has no word list or pictures", { fix: "use the studio" });`
      : undefined,
};

export const blankPage = (rolldownOptions) => ({
  name: "blank-page",
  async generateBundle() {
    const { output } = await build({
      configFile: false,
      root: inStudio(""),
      mode: "page",
      logLevel: "error",
      plugins: [forPlaying, manualPages],
      // A plain script has no address of its own, and every file that it asks for is a data address.
      define: { "import.meta.url": "location.href" },
      build: {
        write: false,
        target: "es2023",
        assetsInlineLimit: Number.POSITIVE_INFINITY,
        cssCodeSplit: false,
        modulePreload: false,
        reportCompressedSize: false,
        rolldownOptions: {
          ...rolldownOptions,
          shimMissingExports: true,
          input: inStudio("page/main.ts"),
          output: { format: "iife" },
        },
      },
    });
    const parts = {
      style: `<style>${output.find(({ fileName }) => fileName.endsWith(".css")).source}</style>`,
      script: gzipSync(output[0].code).toString("base64"),
      licences: escapeText(licences()),
    };
    const source = readFileSync(inStudio("page/blank.html"), "utf8").replace(
      /<!-- (\w+) -->/g,
      (_, name) => parts[name],
    );
    this.emitFile({ type: "asset", fileName: "page.html", source });
  },
});
