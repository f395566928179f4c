import { useEffect, useState } from "preact/hooks";
import { KINDS, type Kind } from "../engine/core.ts";
import { useTask } from "../engine/use-task.ts";
import { kindTitle } from "../shell/kinds.ts";
import { Button, Field, FileButton, submitting } from "../ui/controls.tsx";
import { TaskStatus } from "../ui/message.tsx";
import { draftOfFile, draftOfText, openDraft } from "../work/open.ts";
import type { Draft } from "../work/work.ts";

const PLACEHOLDER = `317: one digit is correct and in the right place
…or a Sudoku, a nonogram, a crossword, a logic puzzle, a program, a puzz.link address or a game ID`;

/** Takes any puzzle, as text or a file, and opens it in the right place. */
export function Opener() {
  const [text, setText] = useState("");
  const [kind, setKind] = useState<Kind>();
  const task = useTask();

  async function open(read: (signal: AbortSignal) => Promise<Draft>): Promise<void> {
    const draft = await task.run(({ signal }) => read(signal));
    if (draft) openDraft(draft);
  }
  const openFile = (file: File) => open((signal) => draftOfFile(file, signal, kind));

  const openText = (given = text) => open((signal) => draftOfText(given, signal, kind));

  // What is pasted or dropped beside the box opens at once. It goes in the box too, in case it needs mending.
  useEffect(() => {
    function take(event: Event, data: DataTransfer | null): void {
      const given = data?.getData("text/plain");
      if (given && !(event.target instanceof HTMLTextAreaElement)) {
        event.preventDefault();
        setText(given);
        openText(given);
      } else if (!given && event.type === "paste" && data?.files[0]) openFile(data.files[0]);
    }
    const stopper = new AbortController();
    const { signal } = stopper;
    const isText = ({ dataTransfer: data }: DragEvent) =>
      data?.types.includes("text/plain") && !data.types.includes("Files");
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    addEventListener("dragover", (event) => isText(event) && event.preventDefault(), { signal });
    addEventListener("drop", (event) => isText(event) && take(event, event.dataTransfer), { signal });
    return () => stopper.abort();
  }, [kind]);

  return (
    <form class="panel" onSubmit={submitting(() => openText())}>
      <Field label="Paste a puzzle, or drop a file anywhere">
        <textarea
          class="code"
          rows={6}
          spellcheck={false}
          placeholder={PLACEHOLDER}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && openText()}
        />
      </Field>
      <div class="row">
        <Button submit look="primary">
          Open
        </Button>
        <FileButton onFile={openFile}>Choose a file</FileButton>
        <select
          class="kind-choice"
          aria-label="Kind of puzzle"
          onChange={(event) => setKind(KINDS.find((one) => one === event.currentTarget.value))}
        >
          <option value="">Detect the kind</option>
          {KINDS.map((one) => (
            <option key={one} value={one}>
              {kindTitle(one)}
            </option>
          ))}
        </select>
      </div>
      <TaskStatus task={task} doing="Reading" />
      {task.problem?.fix?.includes("--kind") && <p class="small muted">Choose its kind above, and open it again.</p>}
    </form>
  );
}
