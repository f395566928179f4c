import { type DecodedPng, decode } from "fast-png";
import { unzlibSync, zlibSync } from "fflate";
import { joinedBytes } from "../../../base/lists.ts";

/** Where each interlaced pass starts, across and down, and then its steps. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
/** Places in the file. */
const [WIDTH, HEIGHT, DEPTH, INTERLACED] = [16, 20, 24, 28];
/** A chunk's length, type and checksum. */
const FRAME = 12;

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Its checksum is left at zero. */
function chunkOf(type: string, data: Uint8Array): Uint8Array {
  const chunk = joinedBytes([new Uint8Array(4), new TextEncoder().encode(type), data, new Uint8Array(4)]);
  viewOf(chunk).setUint32(0, data.length);
  return chunk;
}

/** What comes before the pixels, and the pixels' rows, still filtered. */
function split(bytes: Uint8Array): { head: Uint8Array; rows: Uint8Array } {
  const data: Uint8Array[] = [];
  let head = bytes;
  for (let at = 8, end = 0; at + FRAME <= bytes.length; at = end) {
    end = at + FRAME + viewOf(bytes).getUint32(at);
    if (String.fromCharCode(...bytes.subarray(at + 4, at + 8)) !== "IDAT") continue;
    if (data.length === 0) head = bytes.subarray(0, at);
    data.push(bytes.subarray(at + 8, end - 4));
  }
  return { head, rows: unzlibSync(joinedBytes(data)) };
}

/**
 * The decoder misreads an interlaced picture with several pixels to a byte, as pixel art often has. So it is given each
 * pass of one as a picture of its own.
 */
export function decodePng(bytes: Uint8Array): DecodedPng {
  const depth = bytes[DEPTH];
  if (bytes[INTERLACED] !== 1 || depth >= 8) return decode(bytes, { checkCrc: true });
  const [width, height] = [WIDTH, HEIGHT].map((at) => viewOf(bytes).getUint32(at));
  const strideOf = (pixels: number) => Math.ceil((pixels * depth) / 8);
  const shiftOf = (x: number) => 8 - depth - ((x * depth) & 7);
  const { head, rows } = split(bytes);
  const data = new Uint8Array(strideOf(width) * height);
  let pass: DecodedPng | undefined;
  let used = 0;
  for (const [left, top, across, down] of PASSES) {
    const [wide, high] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    if (wide <= 0 || high <= 0) continue;
    const from = used;
    used += (strideOf(wide) + 1) * high;
    if (used > rows.length) throw new Error("it has too few pixels");
    const pixels = chunkOf("IDAT", zlibSync(rows.subarray(from, used), { level: 0 }));
    const file = joinedBytes([head, pixels, chunkOf("IEND", new Uint8Array())]);
    viewOf(file).setUint32(WIDTH, wide);
    viewOf(file).setUint32(HEIGHT, high);
    file[INTERLACED] = 0;
    pass = decode(file);
    for (let row = 0; row < high; row++) {
      for (let column = 0, x = left; column < wide; column++, x += across) {
        const sample =
          (pass.data[row * strideOf(wide) + ((column * depth) >> 3)] >> shiftOf(column)) & (2 ** depth - 1);
        data[(top + row * down) * strideOf(width) + ((x * depth) >> 3)] |= sample << shiftOf(x);
      }
    }
  }
  if (!pass) throw new Error("it has no pixels");
  return { ...pass, width, height, data };
}
