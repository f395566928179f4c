import type { OpenPress } from "../draw/paper/press.ts";

/** Its libraries take long to load, so they wait until a PDF is wanted. */
export const openPdf: OpenPress = async ({ title, font }, write) => {
  const [{ PdfPress }, { Typeface }] = await Promise.all([import("./pdf.ts"), import("./fonts.ts")]);
  return new PdfPress(new Typeface(font), title, write);
};
