import { PuzzleError } from "../../../base/errors.ts";
import type { Source } from "../../../base/intake.ts";
import { formatShown } from "../formats/detect.ts";
import { readPbm } from "../formats/pbm.ts";

export interface Image {
  width: number;
  height: number;
  /** Writes a pixel's red, green and blue, from 0 to 255, and its opacity, from 0 to 1. */
  readPixel(x: number, y: number, into: Float64Array): void;
}

const MOST_PIXELS = 50_000_000;
const START_OF_SCAN = 0xda;

function checkSize(file: string | undefined, width: number, height: number): void {
  if (width * height <= MOST_PIXELS) return;
  throw new PuzzleError(`the picture is ${width}x${height}, and the limit is 50 megapixels`, {
    file,
    fix: "scale it down first",
  });
}

export async function readImage(source: Source): Promise<Image> {
  const { name: file, bytes = new Uint8Array() } = source;
  const format =
    bytes[0] === 0x89 && bytes[1] === 0x50 ? "PNG" : bytes[0] === 0xff && bytes[1] === 0xd8 ? "JPEG" : undefined;
  if (format === undefined) {
    if (formatShown(source.text) !== "pbm")
      throw new PuzzleError("this is not a PNG, JPEG or PBM picture", { file, line: 1 });
    const { width, height, picture } = readPbm(source, (...size) => checkSize(file, ...size));
    return interleaved(
      width,
      height,
      picture.map((black) => 1 - black),
      1,
      1,
    );
  }
  try {
    const image = await (format === "PNG" ? readPng(bytes, file) : readJpeg(bytes));
    if (image.width > 0 && image.height > 0) return image;
    throw new Error("it has no pixels");
  } catch (error) {
    if (error instanceof PuzzleError) throw error;
    const cause = (error as Error).message.replace(/:$/, "");
    if (/maxResolutionInMP|maxMemoryUsageInMB/.test(cause))
      throw new PuzzleError("the picture is past the limit of 50 megapixels", { file, fix: "scale it down first" });
    throw new PuzzleError(`the ${format} picture is broken or truncated: ${cause}`, { file });
  }
}

/** Grey or RGB samples from 0 to `most`, each pixel's followed by its opacity if there is an even number of channels. The colour `clear` is transparent. */
function interleaved(
  width: number,
  height: number,
  data: ArrayLike<number>,
  channels: number,
  most: number,
  clear?: Uint16Array,
): Image {
  if (data.length < width * height * channels) throw new Error("it has too few pixels");
  const step = channels < 3 ? 0 : 1;
  return {
    width,
    height,
    readPixel(x, y, into) {
      const from = (y * width + x) * channels;
      for (let channel = 0; channel < 3; channel++) into[channel] = (255 * data[from + channel * step]) / most;
      into[3] = channels % 2 === 0 ? data[from + channels - 1] / most : 1;
      if (clear?.every((sample, channel) => data[from + channel] === sample)) into[3] = 0;
    },
  };
}

async function readPng(bytes: Uint8Array, file: string | undefined): Promise<Image> {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  checkSize(file, header.getUint32(16), header.getUint32(20));
  const [{ convertIndexedToRgb }, { pixelChunks }, { decodePng }] = await Promise.all([
    import("fast-png"),
    import("./png-chunks.ts"),
    import("./png-passes.ts"),
  ]);
  const chunks = pixelChunks(bytes);
  const png = decodePng(chunks.png);
  const { width, height, data, depth, channels, palette, transparency } = png;
  const samples = depth < 8 ? unpacked(data, width, height, depth) : data;
  const image =
    palette && channels === 1
      ? interleaved(width, height, convertIndexedToRgb(png), palette[0].length, 255)
      : interleaved(width, height, samples, channels, 2 ** depth - 1, transparency);
  return upright(image, await orientationIn(chunks.exif));
}

/** A byte for each sample, from rows that pack several into one. */
function unpacked(data: ArrayLike<number>, width: number, height: number, depth: number): Uint8Array {
  const stride = Math.ceil((width * depth) / 8);
  return new Uint8Array(width * height).map((_, index) => {
    const bit = (index % width) * depth;
    return (data[Math.floor(index / width) * stride + (bit >> 3)] >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
  });
}

async function readJpeg(bytes: Uint8Array): Promise<Image> {
  const { default: jpeg } = await import("jpeg-js");
  const decoded = jpeg.decode(bytes, {
    useTArray: true,
    formatAsRGBA: false,
    colorTransform: isCodedAsRgb(bytes) ? false : undefined,
    maxResolutionInMP: MOST_PIXELS / 1e6,
    maxMemoryUsageInMB: 1200,
  });
  const { exifBuffer } = decoded as { exifBuffer?: Uint8Array };
  return upright(interleaved(decoded.width, decoded.height, decoded.data, 3, 255), await orientationIn(exifBuffer));
}

/** The decoder takes any three channels for YCbCr. This is libjpeg's rule: JFIF, else Adobe's flag, else their names. */
function isCodedAsRgb(bytes: Uint8Array): boolean {
  let isRgb: boolean | undefined;
  for (let at = 2; bytes[at] === 0xff && bytes[at + 1] !== START_OF_SCAN; ) {
    const marker = bytes[at + 1];
    const data = String.fromCharCode(...bytes.subarray(at + 4, at + 20));
    if (marker === 0xe0 && data.startsWith("JFIF\0")) return false;
    if (marker === 0xee && data.startsWith("Adobe")) isRgb = data[11] === "\0";
    if (marker >= 0xc0 && marker <= 0xc2) isRgb ??= data[6] + data[9] + data[12] === "RGB";
    // A marker may be padded with more of its first byte.
    at += marker === 0xff ? 1 : 2 + (bytes[at + 2] << 8) + bytes[at + 3];
  }
  return isRgb ?? false;
}

/** Cameras save a picture as the sensor saw it, and say which way is up. Viewers pass over damaged EXIF, and so do we. */
async function orientationIn(exif: Uint8Array | undefined): Promise<number> {
  if (!exif) return 1;
  const { decode } = await import("tiff");
  const start = String.fromCharCode(...exif.subarray(0, 8)).search(/II|MM/);
  try {
    return decode(exif.slice(start), { ignoreImageData: true, pages: [0] })[0].orientation ?? 1;
  } catch {
    return 1;
  }
}

function upright(image: Image, orientation: number): Image {
  const { width, height } = image;
  const turned = orientation >= 5 && orientation <= 8;
  const [mirrorX, mirrorY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  return {
    width: turned ? height : width,
    height: turned ? width : height,
    readPixel(x, y, into) {
      const across = turned ? y : x;
      const down = turned ? x : y;
      image.readPixel(mirrorX ? width - 1 - across : across, mirrorY ? height - 1 - down : down, into);
    },
  };
}
