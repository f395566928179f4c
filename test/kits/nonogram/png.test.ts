import { deflateSync } from "node:zlib";
import { encode } from "fast-png";
import { expect, test } from "vitest";
import { PuzzleError } from "../../../src/base/errors.ts";
import { intake } from "../../../src/base/intake.ts";
import { Random } from "../../../src/base/random.ts";
import { readImage } from "../../../src/kits/nonogram/design/image.ts";

const clean = Buffer.from(encode({ width: 4, height: 4, channels: 1, data: new Uint8Array(16).fill(200) }));
const AFTER_HEADER = 33;
const read = (...parts) => readImage(intake({ name: "p.png", data: Buffer.concat(parts) }));

/** Its checksum is wrong, so the decoder would refuse it only after unpacking it. */
function chunk(type, data) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  return Buffer.concat([length, Buffer.from(type), data, Buffer.alloc(4)]);
}

test("pixel data is unpacked no further than the header's size needs", async () => {
  const surplus = chunk("IDAT", deflateSync(Buffer.alloc(1 << 20)));
  await expect(read(clean.subarray(0, AFTER_HEADER), surplus, clean.subarray(-12))).rejects.toThrow(/4x4 pixels/);
});

test.each(["iCCP", "IHDR"])("a later %s chunk is left unread", async (type) => {
  const extra = chunk(type, Buffer.alloc(13, 255));
  const image = await read(clean.subarray(0, AFTER_HEADER), extra, clean.subarray(AFTER_HEADER));
  expect(image).toMatchObject({ width: 4, height: 4 });
});

test("a damaged picture gives pixels or a clear error", async () => {
  const random = new Random(1);
  for (let round = 0; round < 300; round++) {
    const bytes = [...clean];
    bytes.splice(random.below(bytes.length), random.pick([0, 1, 1, 9, bytes.length]), random.below(256));
    const outcome = await read(Buffer.from(bytes)).catch((error) => error);
    expect(outcome instanceof PuzzleError || outcome.width === 4).toBe(true);
  }
});
