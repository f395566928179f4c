import { PuzzleError } from "../../../base/errors.ts";
import type { Source } from "../../../base/intake.ts";
import { formatShown } from "../formats/detect.ts";
import { readPbm } from "../formats/pbm.ts";

export interface Image {
  width: number;
  height: number;
  /** Adds a pixel's red, green and blue, from 0 to 255 and as seen on white paper, to three sums. */
  addPixel(x: number, y: number, sums: Float64Array, at: number): void;
}

const MOST_PIXELS = 50_000_000;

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

/** Grey or RGB samples from 0 to `most`, each pixel's followed by its opacity if there is an even number of channels. */
function interleaved(width: number, height: number, data: ArrayLike<number>, channels: number, most: number): Image {
  if (data.length < width * height * channels) throw new Error("it has too few pixels");
  const step = channels < 3 ? 0 : 1;
  return {
    width,
    height,
    addPixel(x, y, sums, at) {
      const from = (y * width + x) * channels;
      const opacity = channels % 2 === 0 ? data[from + channels - 1] / most : 1;
      for (let channel = 0; channel < 3; channel++)
        sums[at + channel] += 255 * (1 - opacity + (opacity * data[from + channel * step]) / most);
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
  const png = decodePng(pixelChunks(bytes));
  const { width, height, data, depth, channels, palette, transparency } = png;
  if (palette && channels === 1) return interleaved(width, height, convertIndexedToRgb(png), palette[0].length, 255);
  const samples = depth < 8 ? unpacked(data, width, height, depth) : data;
  const most = 2 ** depth - 1;
  for (let at = 0; transparency && at < samples.length; at += channels) {
    if (transparency.every((sample, channel) => samples[at + channel] === sample))
      samples.fill(most, at, at + channels);
  }
  return interleaved(width, height, samples, channels, most);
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
    maxResolutionInMP: MOST_PIXELS / 1e6,
    maxMemoryUsageInMB: 1200,
  });
  const { exifBuffer } = decoded as { exifBuffer?: Uint8Array };
  return upright(
    interleaved(decoded.width, decoded.height, decoded.data, 3, 255),
    exifBuffer ? orientationIn(exifBuffer) : 1,
  );
}

/** Cameras save a picture as the sensor saw it, with a tag (0x0112, one short) that says which way is up. */
function orientationIn(exif: Uint8Array): number {
  const text = String.fromCharCode(...exif.subarray(0, 4096));
  const [big, little] = ["\x01\x12\0\x03\0\0\0\x01\0", "\x12\x01\x03\0\x01\0\0\0"];
  const tag = text.includes(big) ? big : little;
  return text.includes(tag) ? text.charCodeAt(text.indexOf(tag) + tag.length) : 1;
}

function upright(image: Image, orientation: number): Image {
  const { width, height } = image;
  const turned = orientation >= 5 && orientation <= 8;
  const [mirrorX, mirrorY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  return {
    width: turned ? height : width,
    height: turned ? width : height,
    addPixel(x, y, sums, at) {
      const across = turned ? y : x;
      const down = turned ? x : y;
      image.addPixel(mirrorX ? width - 1 - across : across, mirrorY ? height - 1 - down : down, sums, at);
    },
  };
}
