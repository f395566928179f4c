import { cellAt, type Place, parsePlace } from "../board/place.ts";
import { namesIn, type Step } from "../reason/step.ts";
import type { Board, Mark, Scene, Tone } from "./scene.ts";

export interface Highlight {
  /** Of places, or of facts about them. Those that no board has are passed over. */
  names: readonly string[];
  tone: Tone;
  /** The number of a link in a chain. It stands at the first place, and an arrow leads there from the last link's. */
  label?: string;
}

/** The place in a name such as `r3c4:top`, or a note's `inside(r3c4)`. */
export const placeNamed = (name: string, board: Pick<Board, "width" | "height">): Place | undefined =>
  parsePlace(name.replace(/^.*\((.*)\)$/, "$1"), board);

/** Each link's number stands at what it learns, and the last one's at the contradiction. */
export function chainHighlights(chain: readonly Step[]): Highlight[] {
  return chain.map(({ learns, uses, focus }, at) => {
    const label = String(at + 1);
    if (learns.length > 0) return { label, names: namesIn(learns), tone: "supposed" };
    const ofRule = focus.filter((name) => !uses.some((fact) => fact.name === name));
    return { label, names: ofRule.length > 0 ? ofRule : focus, tone: "clash" };
  });
}

export function highlightMarks(board: Board, highlights: readonly Highlight[]): Mark[] {
  const own = board.names && new Map(board.names.map((name, index) => [name, cellAt(index, board.width)]));
  const placed = highlights.map(({ names, ...rest }) => ({
    ...rest,
    at: names.flatMap((name) => (own ? own.get(name) : placeNamed(name, board)) ?? []),
  }));
  const links = placed.filter(({ label, at }) => label !== undefined && at.length > 0);
  return [
    ...placed.map(({ at, tone }) => ({ look: "highlight", at, tone })),
    { look: "link", at: links.map(({ at }) => at[0]), tone: "supposed" as const },
    ...links.map(({ at, tone, label = "" }) => ({ look: "badge", at: [at[0]], tone, texts: [label] })),
  ].filter(({ at }) => at.length > 0);
}

/** Any kit's scene, with these places pointed out on its boards. */
export function highlighted(scene: Scene, highlights: readonly Highlight[]): Scene {
  const parts = scene.parts.map((part) =>
    part.type === "board" ? { ...part, marks: [...part.marks, ...highlightMarks(part, highlights)] } : part,
  );
  return { ...scene, parts };
}
