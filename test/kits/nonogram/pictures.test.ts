import { crc32 } from "node:zlib";
import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { expect, test } from "vitest";
import { intake } from "../../../src/base/intake.ts";
import { readImage } from "../../../src/kits/nonogram/design/image.ts";
import { reduce } from "../../../src/kits/nonogram/design/reduce.ts";
import { rowsOf } from "../../../src/kits/nonogram/puzzle.ts";

const PIXELS = { ".": [0, 0, 0, 0], w: [255, 255, 255, 255], k: [0, 0, 0, 255], r: [200, 30, 30, 255] };
const imageOf = (rows, scale = 1) => {
  const lines = rows.flatMap((row) => Array(scale).fill(row.replace(/./g, (mark) => mark.repeat(scale))));
  const data = Uint8Array.from([...lines.join("")].flatMap((mark) => PIXELS[mark]));
  return { width: lines[0].length, height: lines.length, data };
};
const designOf = async (bytes, inks = 1, scale = 1) => {
  const image = await readImage(intake(Uint8Array.from(bytes)));
  return reduce(image, image.width / scale, image.height / scale, inks);
};
const traced = async (...args) => {
  const design = await designOf(...args);
  return rowsOf(design, design.picture).join(" ");
};

test.each([
  [".w. www .w.", ".#. ### .#."],
  [".www. .wkw. .www.", ".###. .#.#. .###."],
  [".kkk. .kwk. .kkk.", ".###. .#.#. .###."],
  [".www. wwkww wwwww", "..... ..#.. ....."],
])("%s on a transparent ground is traced as %s", async (rows, ink) => {
  expect(await traced(encode(imageOf(rows.split(" "))))).toBe(ink);
});

test("white is an ink of its own, in colour and where one grey is marked transparent", async () => {
  const { colours } = await designOf(encode(imageOf([".w..", "wrw.", ".w.."])), 2);
  expect(colours.map(({ rgb }) => rgb)).toEqual(["#000000", "#c81e1e", "#ffffff"]);
  const grey = encode({ width: 2, height: 1, channels: 1, data: Uint8Array.of(255, 7) });
  expect(await traced(withChunk(grey, "tRNS", [0, 7]))).toBe("#.");
});

function withChunk(png, type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return [...png.subarray(0, 33), ...chunk, ...png.subarray(33)];
}

/** A quarter turn, in a directory that stands at this offset. */
function exifAt(offset) {
  const exif = Buffer.alloc(offset + 18);
  exif.write("MM\0*");
  exif.writeUInt32BE(offset, 4);
  exif.set([0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6], offset);
  return exif;
}

const segment = (marker, data) => [0xff, marker, (data.length + 2) >> 8, (data.length + 2) & 255, ...data];
const withoutJfif = (image) => jpeg.encode(image, 100).data.subarray(20);

test.each([8, 9000])("a picture is turned by EXIF at offset %i", async (offset) => {
  const rows = ["kww", "kkw"];
  expect(await traced(withChunk(encode(imageOf(rows)), "eXIf", exifAt(offset)))).toBe("## #. ..");
  const exif = segment(0xe1, [...Buffer.from("Exif\0\0"), ...exifAt(offset)]);
  expect(await traced([0xff, 0xd8, ...exif, ...withoutJfif(imageOf(rows, 8))], 1, 8)).toBe("## #. ..");
});

test("a JPEG marked as RGB keeps its channels as they are", async () => {
  const adobe = (transform) => segment(0xee, [...Buffer.from("Adobe"), 0, 100, 0, 0, 0, 0, transform]);
  const white = withoutJfif(imageOf(["w"], 8));
  const colourOf = async (transform) =>
    (await designOf([0xff, 0xd8, ...adobe(transform), ...white], 2, 8)).colours[0].rgb;
  expect([await colourOf(0), await colourOf(1)]).toEqual(["#ff8080", "#ffffff"]);
});
