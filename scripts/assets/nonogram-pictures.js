// Draws the icons that new nonograms are made from, each cropped and kept as the lengths of its runs of pixels.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Each is an icon's name, and after "=" what a solver would call it, if that differs. */
const NAMES = "scripts/assets/nonogram-pictures.json";

export const inputs = [NAMES];
export const outputs = ["src/kits/nonogram/design/icons.generated.ts"];

/** Four pixels to each unit of the icons' own grid. */
const SIDE = 96;
const NOTICE = "From Material Design Icons, by the Pictogrammers group, under the Apache License 2.0.";

function cropped(pixels) {
  const inked = (x, y) => pixels[(y * SIDE + x) * 4 + 3] >= 128;
  const all = [...Array(SIDE).keys()];
  const span = (isUsed) => all.slice(all.findIndex(isUsed), all.findLastIndex(isUsed) + 1);
  const columns = span((x) => all.some((y) => inked(x, y)));
  const rows = span((y) => all.some((x) => inked(x, y)));
  const bits = rows.flatMap((y) => columns.map((x) => Number(inked(x, y)))).join("");
  // The first run is of paper, even if it is empty.
  const runs = `0${bits}`.match(/0+|1+/g).map((run, index) => run.length - Number(index === 0));
  return { width: columns.length, height: rows.length, runs };
}

export async function make() {
  const require = createRequire(import.meta.url);
  const { initWasm, Resvg } = require("@resvg/resvg-wasm");
  const paths = require("@mdi/js");
  await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const names = JSON.parse(readFileSync(NAMES, "utf8")).flatMap((line) => line.split(" "));
  const icons = names.flatMap((entry) => {
    const [name, caption = name] = entry.split("=");
    const key = `mdi-${name}`.replace(/-(\w)/g, (_, initial) => initial.toUpperCase());
    // An outline has less ink to go by, and makes a harder puzzle.
    return [paths[key], paths[`${key}Outline`]].filter(Boolean).map((path) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${path}"/></svg>`;
      const image = new Resvg(svg, { fitTo: { mode: "width", value: SIDE } }).render();
      return { name: caption.replaceAll("-", " "), ...cropped(image.pixels) };
    });
  });
  const type = "{ name: string; width: number; height: number; runs: number[] }[]";
  writeFileSync(outputs[0], `/*! ${NOTICE} */\nexport const ICONS: ${type} = ${JSON.stringify(icons)};\n`);
}
