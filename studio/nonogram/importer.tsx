import { useState } from "preact/hooks";
import { LARGEST_SIDE, MOST_INKS, type Tasks } from "../../src/kits/nonogram/door.ts";
import { NumberField } from "../board/parts.tsx";
import { kitTasks } from "../engine/client.ts";
import { useTask } from "../engine/use-task.ts";
import { FileButton, Panel } from "../ui/controls.tsx";
import { TaskStatus } from "../ui/message.tsx";
import { drawingOf } from "./drawing.ts";
import type { Drawing } from "./state.ts";

interface Tracing {
  file?: File;
  inks: number;
  /** Cells along the longer side. Without it, pixel art keeps its size. */
  side?: number;
}

export async function traced(file: File, { inks, side }: Tracing, signal?: AbortSignal): Promise<Drawing> {
  const content = { name: file.name, data: new Uint8Array(await file.arrayBuffer()) };
  const design = await kitTasks<Tasks>("nonogram", signal).trace(content, inks, side);
  return drawingOf(design, design.picture);
}

/** Holds on to the file, so that another size or number of inks can be tried. */
export function Importer({ drawing, onDrawing }: { drawing: Drawing; onDrawing(drawing: Drawing): void }) {
  const [tracing, setTracing] = useState<Tracing>({ inks: 1 });
  const task = useTask();
  async function trace(change: Partial<Tracing>): Promise<void> {
    const next = { ...tracing, ...change };
    const { file } = next;
    const made = file && (await task.run(({ signal }) => traced(file, next, signal)));
    if (made) onDrawing(made);
    if (made || !change.file) setTracing(next);
  }
  const side = tracing.side ?? Math.max(drawing.width, drawing.height);
  return (
    <Panel title="From a picture">
      <FileButton accept=".png,.jpg,.jpeg,.pbm" onFile={(file) => trace({ file })}>
        Import a PNG, JPEG or PBM
      </FileButton>
      {tracing.file && (
        <div class="fields">
          <NumberField
            label="Longer side"
            value={side}
            least={2}
            most={LARGEST_SIDE}
            onChange={(side) => trace({ side })}
          />
          <NumberField
            label="Inks"
            value={tracing.inks}
            least={1}
            most={MOST_INKS}
            onChange={(inks) => trace({ inks })}
          />
        </div>
      )}
      <TaskStatus task={task} doing="Tracing" />
    </Panel>
  );
}
