import type { Part, Scene } from "../draw/scene.ts";
import { sceneToSvg } from "../draw/svg.ts";
import { Refusal, type Setting } from "./delivery.ts";

const numbered = ({ title }: Scene, index: number) => (title ? `${index + 1}: ${title}` : String(index + 1));

function stacked(scenes: Scene[]): Scene {
  if (scenes.length === 1) return scenes[0];
  const heading = (scene: Scene, index: number): Part => ({
    type: "lines",
    caption: numbered(scene, index),
    lines: [],
  });
  return { parts: scenes.flatMap((scene, index) => [heading(scene, index), ...scene.parts]) };
}

/** One picture of these scenes, from top to bottom or, as a PDF, page after page. */
export async function drawPicture(
  scenes: Scene[],
  format: string,
  { picture, job }: Setting,
  startClock?: () => void,
): Promise<string | Uint8Array> {
  if (format === "svg") {
    startClock?.();
    return sceneToSvg(stacked(scenes));
  }
  if (!picture) throw new Refusal(`${format} files cannot be made here`, { fix: "ask for svg" });
  const { font } = job.options;
  if (format === "png") {
    const render = await picture.png(font);
    startClock?.();
    return render(stacked(scenes));
  }
  const chunks: Uint8Array[] = [];
  const press = await picture.pdf({ title: scenes[0].title, font }, (bytes) => chunks.push(bytes));
  const { printScenes } = await import("../draw/paper/book.ts");
  startClock?.();
  printScenes(
    scenes.length === 1 ? scenes : scenes.map((scene, index) => ({ ...scene, title: numbered(scene, index) })),
    press,
  );
  return new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
}
