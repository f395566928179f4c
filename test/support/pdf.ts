import { extractText, getDocumentProxy } from "unpdf";

/** White space is left out, since lines wrap. */
export const squeezed = (text: string) => text.replace(/\s+/g, "");

/** The text of each page, as another program reads it back. */
export async function pagesOf(pdf: Uint8Array) {
  return (await extractText(new Uint8Array(pdf))).text.map(squeezed);
}

/** Each page's pieces of text, with their sizes and places in points. */
export async function textsOf(pdf: Uint8Array) {
  const document = await getDocumentProxy(new Uint8Array(pdf));
  const pages = Array.from({ length: document.numPages }, async (_, index) => {
    const { items } = await (await document.getPage(index + 1)).getTextContent();
    return items
      .filter(({ str }) => str.trim())
      .map(({ str, transform: [a, b, , , x] }) => ({ text: str, size: Math.hypot(a, b), x }));
  });
  return Promise.all(pages);
}
