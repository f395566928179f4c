import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Scene } from "../draw/scene.ts";
import { sceneToSvg } from "../draw/svg.ts";
import type { CommonOptions } from "../kits/options.ts";
import { packageFile, Typeface } from "./fonts.ts";

/** Bounds the renderer's memory, at four bytes each. */
const MOST_PIXELS = 40_000_000;
let ready: Promise<void> | undefined;

/** At twice the size of the SVG, unless that would be huge. */
export async function sceneToPng(scene: Scene, font?: CommonOptions["font"]): Promise<Uint8Array> {
  ready ??= initWasm(packageFile("@resvg/resvg-wasm/index_bg.wasm"));
  await ready;
  const { measure, faces } = new Typeface(font);
  const svg = sceneToSvg(scene, measure, font && (faces[0].font.familyName ?? undefined));
  const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(svg) ?? [];
  let zoom = 2;
  // Halving keeps the edges of cells on whole pixels for as long as that is possible.
  while (Number(width) * Number(height) * zoom * zoom > MOST_PIXELS) zoom /= 2;
  const renderer = new Resvg(svg, {
    fitTo: { mode: "zoom", value: zoom },
    font: { fontBuffers: svg.includes("<text") ? faces.map(({ data }) => data) : [], loadSystemFonts: false },
  });
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    renderer.free();
  }
}
