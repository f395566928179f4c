import { useState } from "preact/hooks";
import { type Controls, PuzzleError, type Scene } from "../../src/api/studio/index.ts";
import { tasks, verbs } from "../engine/client.ts";
import { useDerived, useTask } from "../engine/use-task.ts";
import { Button, Dialog } from "../ui/controls.tsx";
import { download, fileName } from "../ui/download.ts";
import { Message, TaskStatus } from "../ui/message.tsx";
import { ask, type Draft } from "../work/work.ts";

interface Props {
  work: Draft;
  draw(signal: AbortSignal): Promise<Scene>;
  onClose(): void;
}

/** Formats whose names are not extensions. */
const PLAIN_TEXT = ["line", "grid", "terse"];

export function DownloadDialog({ work, draw, onClose }: Props) {
  const { value: kit } = useDerived(({ signal }) => tasks(signal).describe(work.kind), []);
  const task = useTask();
  const [losses, setLosses] = useState<string[]>([]);

  async function saveAs(to: string, controls: Controls): Promise<void> {
    const { data, losses = [] } = await verbs.convert(...ask(work, { to, ...controls }));
    if (data !== undefined) download(fileName(work.title, PLAIN_TEXT.includes(to) ? "txt" : to), data);
    setLosses(losses);
  }

  async function savePicture(scene: Scene, signal: AbortSignal): Promise<void> {
    download(fileName(scene.title ?? "", "svg"), await tasks(signal).svg(scene));
  }

  async function saveSolution(controls: Required<Controls>): Promise<void> {
    const { status, solutions } = await verbs.solve(...ask(work, controls));
    if (status === "none") throw new PuzzleError("this puzzle has no solution");
    const scene = await tasks(controls.signal).draw(work, { solution: solutions[0] });
    await savePicture({ ...scene, title: `${work.title}: solution` }, controls.signal);
  }

  return (
    <Dialog title="Download" onClose={onClose}>
      <h3>As a picture</h3>
      <div class="row">
        <Button onClick={() => task.run(async ({ signal }) => savePicture(await draw(signal), signal))}>
          Puzzle (SVG)
        </Button>
        <Button onClick={() => task.run(saveSolution)}>Solution (SVG)</Button>
      </div>
      <h3>As a file for other programs</h3>
      <div class="row">
        {kit?.formats.map((format) => (
          <Button key={format} onClick={() => task.run((controls) => saveAs(format, controls))}>
            {PLAIN_TEXT.includes(format) ? format : `.${format}`}
          </Button>
        ))}
      </div>
      <TaskStatus task={task} />
      {losses.length > 0 && <Message tone="warn">That format does not keep: {losses.join("; ")}.</Message>}
    </Dialog>
  );
}
