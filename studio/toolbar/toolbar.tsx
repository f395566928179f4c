import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tasks } from "../engine/client.ts";
import type { Part, Scene } from "../engine/core.ts";
import { useTask } from "../engine/use-task.ts";
import { IS_PAGE } from "../shell/route.ts";
import { Button, Dialog, Field, submitting } from "../ui/controls.tsx";
import { problemText } from "../ui/message.tsx";
import { notify } from "../ui/notices.tsx";
import type { Draft } from "../work/work.ts";
import { DownloadDialog } from "./download.tsx";
import { NewDialog, type NewPuzzles } from "./new.tsx";
import { localPaper, printPages } from "./print.ts";
import { ShareDialog } from "./share.tsx";

interface Props extends NewPuzzles {
  /** What is shared, downloaded and printed. */
  work: Draft;
  update(change: { title: string }): void;
  /** What to download as a picture. The default is the bare puzzle. */
  scene?(): Scene | Promise<Scene>;
  /** The solution to download as a picture. The default is the first that the solver finds. */
  solved?(signal: AbortSignal): Scene | undefined | Promise<Scene | undefined>;
  /** Options for that search which are not saved with the work. */
  solveWith?: object;
  /** What the screen holds that no file for another program can. */
  leftOut?: string[];
  /** What to print. The default is the page that a booklet would have. */
  onPaper?: Part[];
  /** More buttons, before the common ones. */
  children?: ComponentChildren;
}

/** The page's heading, and what can be done with any puzzle. */
export function Toolbar({ work, update, scene, solved, solveWith, leftOut, onPaper, children, ...making }: Props) {
  const [dialog, setDialog] = useState<"rename" | "new" | "share" | "download">();
  const printing = useTask();
  useEffect(() => {
    if (printing.problem) notify(problemText(printing.problem), { tone: "bad" });
  }, [printing.problem]);
  const close = () => setDialog(undefined);
  const draw = async (signal: AbortSignal) => ({
    ...(await (scene?.() ?? tasks(signal).draw(work))),
    title: work.title,
  });
  const printIt = () =>
    printing.run(async ({ signal }) => printPages(await tasks(signal).pages(work, { paper: localPaper() }, onPaper)));
  return (
    <div class="toolbar">
      <div class="toolbar-title">
        <h1>{work.title}</h1>
        <Button look="quiet" icon="pencil" label="Rename" onClick={() => setDialog("rename")} />
      </div>
      <div class="row no-print">
        {!IS_PAGE && (
          <>
            {children}
            <Button icon="plus" onClick={() => setDialog("new")}>
              New
            </Button>
            <Button icon="link" onClick={() => setDialog("share")}>
              Share
            </Button>
            <Button icon="download" onClick={() => setDialog("download")}>
              Download
            </Button>
          </>
        )}
        <Button icon="print" onClick={printIt}>
          Print
        </Button>
      </div>
      {dialog === "rename" && <RenameDialog title={work.title} onRename={update} onClose={close} />}
      {dialog === "new" && <NewDialog kind={work.kind} {...making} onClose={close} />}
      {dialog === "share" && <ShareDialog work={work} onClose={close} />}
      {dialog === "download" && <DownloadDialog {...{ work, draw, solved, solveWith, leftOut }} onClose={close} />}
    </div>
  );
}

function RenameDialog(props: { title: string; onRename: Props["update"]; onClose(): void }) {
  const [title, setTitle] = useState(props.title);
  function rename(): void {
    props.onRename({ title: title.trim() || props.title });
    props.onClose();
  }
  return (
    <Dialog title="Rename" onClose={props.onClose}>
      <form class="stack" onSubmit={submitting(rename)}>
        <Field label="Title">
          <input value={title} maxLength={200} onInput={(event) => setTitle(event.currentTarget.value)} />
        </Field>
        <Button submit look="primary">
          Save
        </Button>
      </form>
    </Dialog>
  );
}
