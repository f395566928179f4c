import { render } from "preact";
import type { Scene } from "../../src/api/studio/index.ts";
import { SceneView } from "../ui/scene.tsx";

/** Prints a scene alone, in the light theme, in place of the page. */
export function printScene(scene: Scene): void {
  document.querySelector(".print-sheet")?.remove();
  const sheet = document.body.appendChild(Object.assign(document.createElement("div"), { className: "print-sheet" }));
  render(
    <div class="stack">
      <h1>{scene.title}</h1>
      <SceneView scene={scene} />
    </div>,
    sheet,
  );
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
