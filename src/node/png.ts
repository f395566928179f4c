import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Scene } from "../draw/scene.ts";
import { sceneToSvg } from "../draw/svg.ts";
import { fontFiles, packageFile } from "./fonts.ts";

/** Bounds the renderer's memory, at four bytes each. */
const MOST_PIXELS = 40_000_000;
let ready: Promise<void> | undefined;

/** At twice the size of the SVG, unless that would be huge. */
export async function sceneToPng(scene: Scene): Promise<Uint8Array> {
  ready ??= initWasm(packageFile("@resvg/resvg-wasm/index_bg.wasm"));
  await ready;
  const svg = sceneToSvg(scene);
  const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(svg) ?? [];
  let zoom = 2;
  // Halving keeps the edges of cells on whole pixels for as long as that is possible.
  while (Number(width) * Number(height) * zoom * zoom > MOST_PIXELS) zoom /= 2;
  const renderer = new Resvg(svg, {
    fitTo: { mode: "zoom", value: zoom },
    font: { fontBuffers: svg.includes("<text") ? Object.values(fontFiles()) : [], loadSystemFonts: false },
  });
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    renderer.free();
  }
}
