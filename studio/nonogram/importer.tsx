import { useRef } from "preact/hooks";
import { LARGEST_SIDE, MOST_INKS, type Tasks } from "../../src/kits/nonogram/door.ts";
import { NumberField } from "../board/parts.tsx";
import { kitTasks } from "../engine/client.ts";
import { useDerived, useTask } from "../engine/use-task.ts";
import { FileButton, Panel } from "../ui/controls.tsx";
import { TaskStatus } from "../ui/message.tsx";
import { drawingOf } from "./drawing.ts";
import { keepPicture, pictureKept } from "./pictures.ts";
import type { Drawing, Tracing } from "./state.ts";

export async function traced(
  file: File,
  { inks, side }: Omit<Tracing, "picture">,
  signal?: AbortSignal,
): Promise<Drawing> {
  const content = { name: file.name, data: new Uint8Array(await file.arrayBuffer()) };
  const design = await kitTasks<Tasks>("nonogram", signal).trace(content, inks, side);
  return drawingOf(design, design.picture);
}

interface Props {
  drawing: Drawing;
  tracing?: Tracing;
  onTraced(drawing: Drawing, tracing: Tracing): void;
}

/** The picture is kept, so that another size or number of inks can be tried. */
export function Importer({ drawing, tracing, onTraced }: Props) {
  const { value: kept, fresh } = useDerived(async () => tracing && pictureKept(tracing.picture), [tracing?.picture]);
  const task = useTask();
  /** A change made while the last is still being traced builds on it, since it takes its place. */
  const pending = useRef<{ settings: Tracing; chosen?: File } | undefined>(undefined);
  async function trace(change: Partial<Tracing>, chosen = pending.current?.chosen): Promise<void> {
    const settings = { picture: "", inks: 1, ...(pending.current?.settings ?? tracing), ...change };
    const request = { settings, chosen };
    pending.current = request;
    const made = await task.run(async ({ signal }) => {
      const file = chosen ?? (await pictureKept(settings.picture));
      const next = file && (await traced(file, settings, signal));
      return next && { next, picture: chosen ? await keepPicture(chosen) : settings.picture };
    });
    if (pending.current === request) pending.current = undefined;
    if (made) onTraced(made.next, { ...settings, picture: made.picture });
  }
  const side = tracing?.side ?? Math.max(drawing.width, drawing.height);
  return (
    <Panel title="From a picture">
      <FileButton accept=".png,.jpg,.jpeg,.pbm" onFile={(file) => trace({}, file)}>
        Import a PNG, JPEG or PBM
      </FileButton>
      {tracing && fresh && !kept && (
        <p class="small muted">
          The picture is no longer in this browser. Import it again to trace it at another size.
        </p>
      )}
      {tracing && kept && (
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
