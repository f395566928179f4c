import { extractText } from "unpdf";

/** White space is left out, since lines wrap. */
export const squeezed = (text: string) => text.replace(/\s+/g, "");

/** The text of each page, as another program reads it back. */
export async function pagesOf(pdf: Uint8Array) {
  return (await extractText(new Uint8Array(pdf))).text.map(squeezed);
}
