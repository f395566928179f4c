import { highlighted } from "../draw/highlight.ts";
import type { Scene } from "../draw/scene.ts";
import type { Clash, Kit, View } from "../kits/kit.ts";

/** What a kit draws, and the clashing rules to point out on it. */
export type Showing = View<unknown> & Pick<Clash, "clashing">;

export function sceneOf(kit: Kit, puzzle: unknown, { clashing, ...view }: Showing): Scene {
  const scene = kit.draw(puzzle, view);
  return clashing
    ? highlighted(
        scene,
        clashing.map((names) => ({ names, tone: "clash" })),
      )
    : scene;
}
