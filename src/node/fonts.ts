import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** A file inside an installed package. */
export function packageFile(path: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(path));
}

/** The typeface of PNG and PDF files. It covers accented Latin, Greek and Cyrillic. */
export function fontFiles(): { regular: Buffer; bold: Buffer } {
  return {
    regular: packageFile("dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf"),
    bold: packageFile("dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf"),
  };
}
