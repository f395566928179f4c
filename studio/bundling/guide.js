import { marked } from "marked";

/** A page of the manual, as its HTML. What may scroll sideways can take the focus. */
export const manualPages = {
  name: "manual-pages",
  transform(text, id) {
    if (!id.endsWith(".md")) return undefined;
    const html = marked.parse(text).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
    return { code: `export default ${JSON.stringify(html)};`, map: null };
  },
};
