const CONTROL = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\ufffe\uffff]/gu;
const SPACING = /[\t\n\v\f\r\u2028\u2029]/;

/** One line in which no escape sequence, line break or change of direction can take effect. */
export function safeText(text: string): string {
  return text.replace(CONTROL, (character) => (SPACING.test(character) ? " " : "\ufffd"));
}

/** As `safeText`, but line breaks and tabs stay. */
export function safeLines(text: string): string {
  return text.replace(/[^\n\t]+/g, safeText);
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** For the text of an element or a quoted attribute, in XML, SVG or HTML. */
export function escapeXml(text: string): string {
  return safeLines(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}
