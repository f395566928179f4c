import { useEffect, useState } from "preact/hooks";
import { useTask } from "../engine/use-task.ts";
import { problemText } from "../ui/message.tsx";
import { notify } from "../ui/notices.tsx";
import { draftOfFile, openDraft } from "../work/open.ts";

const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") === true;

/** Opens a file dropped anywhere, unless something under the pointer took it by calling `preventDefault`. */
export function DropTarget() {
  const [isOver, setOver] = useState(false);
  const task = useTask();
  useEffect(() => {
    if (task.problem) notify(problemText(task.problem), { tone: "bad" });
  }, [task.problem]);
  useEffect(() => {
    const stopper = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", listener: (event: DragEvent) => void) =>
      addEventListener(type, (event) => holdsFiles(event) && listener(event), { signal: stopper.signal });
    on("dragover", (event) => {
      setOver(!event.defaultPrevented);
      event.preventDefault();
    });
    on("dragleave", (event) => event.relatedTarget ?? setOver(false));
    on("drop", async (event) => {
      setOver(false);
      const file = event.dataTransfer?.files[0];
      if (event.defaultPrevented || !file) return;
      event.preventDefault();
      const draft = await task.run(({ signal }) => draftOfFile(file, signal));
      if (draft) openDraft(draft);
    });
    return () => stopper.abort();
  }, []);
  return isOver ? <div class="drop-veil">Drop the file to open it</div> : null;
}
