import { allLines, errorAt, isComment, type Line, type Source } from "../../../base/intake.ts";

const ARRAY_FIX = "write the frame like [[0, 0, 1], [0, 0, 0]], where 1 is a block";

/**
 * The rows of a frame written as an array of arrays of 0 and 1, quoted or not, or as an array of row strings. Text
 * before the first bracket, such as `GRID =`, is passed over. Undefined if the source is no array.
 */
export function readArrayFrame(source: Source): { line: Line; marks: string[] }[] | undefined {
  const lines = allLines(source).filter(({ text }) => !isComment(text));
  const opening = /^[^[]*\[\s*(\[|["'])/.exec(lines.map(({ text }) => text).join("\n"));
  if (!opening) return undefined;
  const nested = opening[1] === "[";
  const rows: { line: Line; marks: string[] }[] = [];
  let depth = 0;
  let begun = false;
  for (const line of lines) {
    const from = begun ? 0 : line.text.indexOf("[");
    if (from < 0) continue;
    for (const { 0: token, index } of line.text.slice(from).matchAll(/"[^"]*"|'[^']*'|# .*|\w+|[^\s,;]/g)) {
      const fault = (message: string) => errorAt(source, line, message, { column: from + index + 1, fix: ARRAY_FIX });
      const bare = token.replace(/^["']|["']$/g, "");
      if (token.startsWith("# ")) continue;
      if (begun && depth === 0) throw fault(`"${token}" comes after the end of the array`);
      begun = true;
      if (token === "]") depth--;
      else if (token === "[" && depth < (nested ? 2 : 1)) {
        if (++depth === 2) rows.push({ line, marks: [] });
      } else if (!nested && bare !== token) rows.push({ line, marks: [...bare.normalize("NFC")] });
      else if (depth === 2 && /^[01#.\p{L}]$/u.test(bare)) rows[rows.length - 1].marks.push(".#"[Number(bare)] ?? bare);
      else throw fault(`expected ${depth === 2 ? "0 or 1" : "a row"}, but found ${token}`);
    }
  }
  const last = lines.findLast(({ text }) => text.trim() !== "") as Line;
  if (depth > 0) throw errorAt(source, last, "the array is not closed", { fix: "end it with ]" });
  return rows;
}
