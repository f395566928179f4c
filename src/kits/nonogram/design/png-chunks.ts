import { Unzlib } from "fflate";

const SIGNATURE_LENGTH = 8;
/** A chunk's length and type come before its data, and its checksum after. */
const [BEFORE, AFTER] = [8, 4];
/** Deflated data grows at most 1,032 times, so no slice unpacks to more than 17 MB. */
const SLICE = 1 << 14;
const NEEDED = ["PLTE", "tRNS", "IDAT", "IEND"];
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

/**
 * The same picture with only the chunks that give its pixels, and its EXIF. The decoder unpacks whatever it finds, colour profiles
 * included, so this also checks that the pixel data is no larger than the header says.
 */
export function pixelChunks(bytes: Uint8Array): { png: Uint8Array; exif?: Uint8Array } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const bitsPerPixel = Math.min(bytes[24], 16) * (CHANNELS[bytes[25]] ?? 0);
  // Each row of each interlaced pass has a filter byte and padding. Some encoders leave a little over.
  let room = height * (Math.ceil((width * bitsPerPixel) / 8) + 4) + SLICE;
  const inflater = new Unzlib((data) => {
    room -= data.length;
    if (room < 0) throw new Error(`it holds more data than ${width}x${height} pixels need`);
  });

  const kept = new Uint8Array(bytes.length);
  kept.set(bytes.subarray(0, SIGNATURE_LENGTH));
  let length = SIGNATURE_LENGTH;
  let exif: Uint8Array | undefined;
  for (let at = SIGNATURE_LENGTH, type = ""; type !== "IEND" && at + BEFORE <= bytes.length; ) {
    const chunk = bytes.subarray(at, at + BEFORE + view.getUint32(at) + AFTER);
    type = String.fromCharCode(...chunk.subarray(4, BEFORE));
    if (at === SIGNATURE_LENGTH && type !== "IHDR") throw new Error("it does not start with its header");
    if (at === SIGNATURE_LENGTH || NEEDED.includes(type)) {
      kept.set(chunk, length);
      length += chunk.length;
    }
    const data = chunk.subarray(BEFORE, -AFTER);
    if (type === "eXIf") exif = data;
    for (let from = 0; type === "IDAT" && from < data.length; from += SLICE) {
      inflater.push(data.subarray(from, from + SLICE));
    }
    at += chunk.length;
  }
  return { png: kept.slice(0, length), exif };
}
