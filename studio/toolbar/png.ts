import { PuzzleError } from "../engine/core.ts";

const SHARPNESS = 2;
/** The largest canvas that every browser can make. */
const MOST_PIXELS = 4096 * 4096;

export async function svgToPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(SHARPNESS, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const [width, height] = [image.width, image.height].map((side) => Math.floor(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new PuzzleError("this picture is too large for a PNG", { fix: "download it as SVG" });
  return png;
}
