import { useState } from "preact/hooks";
import { tasks, verbs } from "../engine/client.ts";
import { type Controls, PuzzleError, type Scene } from "../engine/core.ts";
import { useDerived, useTask } from "../engine/use-task.ts";
import { currentPath } from "../shell/route.ts";
import { Button, Dialog } from "../ui/controls.tsx";
import { download, fileName } from "../ui/download.ts";
import { Message, TaskStatus } from "../ui/message.tsx";
import { rawWork } from "../work/store.ts";
import { ask, type Draft } from "../work/work.ts";
import { svgToPng } from "./png.ts";

interface Props {
  work: Draft;
  draw(signal: AbortSignal): Promise<Scene>;
  solved?(signal: AbortSignal): Scene | undefined | Promise<Scene | undefined>;
  solveWith?: object;
  leftOut?: string[];
  onClose(): void;
}

/** Formats whose names are not extensions. */
const PLAIN_TEXT = ["line", "grid", "terse"];

const PICTURE_FORMATS = ["svg", "png"];

export function DownloadDialog({ work, draw, solved, solveWith, leftOut = [], onClose }: Props) {
  const { value: kit } = useDerived(({ signal }) => tasks(signal).describe(work.kind), []);
  const task = useTask();
  const [losses, setLosses] = useState<string[]>([]);
  const stored = rawWork(currentPath()[1]);

  function start(job: (controls: Required<Controls>) => Promise<void>): void {
    setLosses([]);
    task.run(job);
  }

  async function saveAs(to: string, controls: Controls): Promise<void> {
    const { data, losses = [] } = await verbs.convert(...ask(work, { to, ...controls }));
    if (data !== undefined) download(fileName(work.title, PLAIN_TEXT.includes(to) ? "txt" : to), data);
    setLosses([...losses, ...leftOut]);
  }

  async function savePage({ signal }: Controls): Promise<void> {
    const blank = await fetch("./page.html", { signal }).catch(() => undefined);
    if (!blank?.ok) throw new PuzzleError("the page could not be loaded", { fix: "check the connection, and reload" });
    const { kind, title, text, options } = work;
    download(fileName(title, "html"), await tasks(signal).playable(await blank.text(), { kind, title, text, options }));
  }

  async function solution(controls: Required<Controls>): Promise<Scene> {
    const title = `${work.title}: solution`;
    const own = await solved?.(controls.signal);
    if (own) return { ...own, title };
    const { status, solutions } = await verbs.solve(...ask(work, { ...solveWith, ...controls }));
    if (status === "none") throw new PuzzleError("this puzzle has no solution");
    return { ...(await tasks(controls.signal).draw(work, { solution: solutions[0] })), title };
  }

  const pictureButtons = (what: string, sceneOf: typeof solution) =>
    PICTURE_FORMATS.map((format) => {
      async function save(controls: Required<Controls>): Promise<void> {
        const scene = await sceneOf(controls);
        const svg = await tasks(controls.signal).svg(scene);
        download(fileName(scene.title ?? "", format), format === "png" ? await svgToPng(svg) : svg);
      }
      return (
        <Button key={format} onClick={() => start(save)}>
          {what} ({format.toUpperCase()})
        </Button>
      );
    });

  return (
    <Dialog title="Download" onClose={onClose}>
      <h3>For a friend to play, with hints</h3>
      <Button look="primary" onClick={() => start(savePage)}>
        Web page (.html)
      </Button>
      <h3>As a picture</h3>
      <div class="pairs">
        {pictureButtons("Puzzle", ({ signal }) => draw(signal))}
        {pictureButtons("Solution", solution)}
      </div>
      <h3>As a file for other programs</h3>
      <div class="formats">
        {kit?.formats.map((format) => (
          <Button key={format} onClick={() => start((controls) => saveAs(format, controls))}>
            {PLAIN_TEXT.includes(format) ? format : `.${format}`}
          </Button>
        ))}
      </div>
      {stored && (
        <>
          <h3>To go on with in another browser</h3>
          <Button onClick={() => download(fileName(work.title, "cluewright"), stored)}>With my progress</Button>
        </>
      )}
      <TaskStatus task={task} />
      {losses.length > 0 && <Message tone="warn">Left out of that file: {losses.join("; ")}.</Message>}
    </Dialog>
  );
}
