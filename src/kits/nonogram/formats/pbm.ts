import { PuzzleError } from "../../../base/errors.ts";
import type { Source } from "../../../base/intake.ts";
import type { Picture } from "../puzzle.ts";

export interface Bitmap {
  width: number;
  height: number;
  /** 1 is black. */
  picture: Picture;
}

/** Plain (P1) or raw (P4). `checkSize` runs before anything of that size is made. */
export function readPbm(source: Source, checkSize: (width: number, height: number) => void): Bitmap {
  const { name: file, bytes } = source;
  const raw = bytes?.[0] === 0x50 && bytes[1] === 0x34;
  const text = (raw ? String.fromCharCode(...bytes.subarray(0, 1024)) : source.text).replace(/#.*/g, (comment) =>
    " ".repeat(comment.length),
  );
  const fault = (offset: number, message: string) =>
    new PuzzleError(message, { file, line: text.slice(0, offset).split("\n").length });
  const header = /^[^\S\n]*P[14]\s+(\d+)\s+(\d+)\s/im.exec(text);
  const [width, height] = [Number(header?.[1]), Number(header?.[2])];
  if (!header || !(width > 0 && height > 0))
    throw fault(0, "the picture is broken: a PBM begins with P1 or P4, its width and its height");
  checkSize(width, height);
  const start = header.index + header[0].length;
  const picture = new Uint8Array(width * height);
  let cells = 0;
  if (raw) {
    const stride = (width + 7) >> 3;
    const rows = Math.min(height, Math.floor((bytes.length - start) / stride));
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < width; column++)
        picture[cells++] = (bytes[start + row * stride + (column >> 3)] >> (7 - (column & 7))) & 1;
    }
  } else {
    for (let at = start; at < text.length; at++) {
      if (text[at] === "0" || text[at] === "1") picture[cells++] = Number(text[at]);
      else if (/\S/.test(text[at])) throw fault(at, `the picture is broken: "${text[at]}" is neither 0 nor 1`);
    }
  }
  if (cells === picture.length) return { width, height, picture };
  const cause = cells < picture.length ? "truncated" : "broken";
  throw fault(
    raw ? 0 : text.trimEnd().length,
    `the picture is ${cause}: it has ${cells} cells, and ${width}x${height} makes ${picture.length}`,
  );
}
