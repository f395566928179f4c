// Other words for a clue, each put into the text by one tap.
import type { Problem } from "../engine/core.ts";
import { Button } from "../ui/controls.tsx";

const WORD = /[\p{L}\p{N}]+/gu;
const GAP = "[^\\p{L}\\p{N}]";

/**
 * The text with a clue's words replaced, from this line on. A reader tidies quotes, spaces and line breaks, so only the
 * words are looked for. Undefined if they are not there.
 */
export function reworded(source: string, clue: string, as: string, line = 1): string | undefined {
  const [, before, after] = /^([^\p{L}\p{N}]*).*?([^\p{L}\p{N}]*)$/su.exec(clue) as string[];
  const signs = (some: string) => `[^\\p{L}\\p{N}\\n]{0,${some.length}}`;
  const words = clue.match(WORD)?.join(`${GAP}+`);
  const pattern = new RegExp(`${signs(before)}(?<![\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])${signs(after)}`, "giu");
  pattern.lastIndex = source.split("\n", line - 1).join("\n").length;
  const match = words ? pattern.exec(source) : null;
  return match ? source.slice(0, match.index) + as + source.slice(pattern.lastIndex) : undefined;
}

export function Rewordings({ text, problem, onText }: { text: string; problem?: Problem; onText(text: string): void }) {
  const offers = [problem ?? [], problem?.others ?? []].flat().flatMap(({ rewordings, line = 1 }) =>
    (rewordings?.as ?? []).flatMap((as) => {
      const clue = rewordings?.text ?? "";
      // The words at fault may be on a clue's second line.
      const next = [line, line - 1, 1].map((from) => reworded(text, clue, as, Math.max(1, from))).find(Boolean);
      return next === undefined ? [] : { line, as, next };
    }),
  );
  if (offers.length === 0) return null;
  return (
    <div class="rewordings stack tight">
      {offers.map(({ line, as, next }) => (
        <Button key={`${line} ${as}`} icon="pencil" onClick={() => onText(next)}>
          Write line {line} as: {as}
        </Button>
      ))}
    </div>
  );
}
