import type { Part, Scene } from "../draw/scene.ts";
import { sceneToSvg } from "../draw/svg.ts";
import { Refusal, type Setting } from "./delivery.ts";

function stacked(scenes: Scene[]): Scene {
  if (scenes.length === 1) return scenes[0];
  const heading = (scene: Scene, index: number): Part => ({
    type: "lines",
    caption: scene.title ? `${index + 1}: ${scene.title}` : String(index + 1),
    lines: [],
  });
  return { parts: scenes.flatMap((scene, index) => [heading(scene, index), ...scene.parts]) };
}

/** One picture of these scenes, from top to bottom. */
export async function drawPicture(scenes: Scene[], format: string, { picture }: Setting): Promise<string | Uint8Array> {
  if (format === "svg") return sceneToSvg(stacked(scenes));
  if (picture && (format === "png" || format === "pdf")) return picture(stacked(scenes), format);
  throw new Refusal(`${format} files cannot be made here`, { fix: "ask for svg" });
}
