import { decode } from "fast-png";
import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { boardOfTexts } from "../../src/draw/marks.ts";
import { sceneToSvg } from "../../src/draw/svg.ts";
import { valuesScene } from "../../src/draw/values.ts";
import { sceneToPng } from "../../src/node/png.ts";

function noise(side) {
  const random = new Random(7);
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, () => random.below(2) === 1));
  return { rows, scene: { parts: [{ ...valuesScene({ rows }).parts[0], caption: undefined }] } };
}

test("a picture is pure black and white, cell for cell, inside a quiet margin", async () => {
  const { rows, scene } = noise(25);
  const { width, data, channels } = decode(await sceneToPng(scene));
  const reds = data.filter((_, index) => index % channels === 0);
  expect(new Set(reds)).toEqual(new Set([0, 255]));
  const margin = Math.floor(reds.indexOf(0) / width);
  const cell = (width - 2 * margin) / 25;
  expect(margin).toBeGreaterThanOrEqual(4 * cell);
  const read = rows.map((row, y) => row.map((_, x) => reds[(margin + y * cell) * width + margin + x * cell] === 0));
  expect(read).toEqual(rows);
});

test("the largest picture, at its noisiest, is under a megabyte of SVG", () => {
  expect(sceneToSvg(noise(500).scene).length).toBeLessThan(1_000_000);
});

test("accents, Greek, Cyrillic and Hebrew each have their own glyph, and Japanese needs a font", async () => {
  const drawn = new Set();
  for (const text of ["", "É", "E", "Ω", "Ж", "ש"]) {
    drawn.add(Buffer.from(await sceneToPng({ parts: [boardOfTexts([[{ text }]])] })).toString("hex"));
  }
  expect(drawn.size).toBe(6);
  await expect(sceneToPng({ title: "日", parts: [] })).rejects.toThrow("no font here can draw 日");
  await expect(sceneToPng({ parts: [] }, { name: "a.ttf", data: new Uint8Array(99) })).rejects.toThrow("not a font");
});
