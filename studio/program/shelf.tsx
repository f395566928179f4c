// Rules that are already written: a genre's, to open and change, and the shared ones, to import.
import { useDerived } from "../engine/use-task.ts";
import { genreTasks } from "../setter/design.ts";
import { Button, Dialog } from "../ui/controls.tsx";
import { Loading, ProblemMessage } from "../ui/message.tsx";
import { openDraft } from "../work/open.ts";

const useShelf = () => useDerived(({ signal }) => genreTasks(signal).shelf(), []);

export function GenresDialog({ onClose }: { onClose(): void }) {
  const { value, problem } = useShelf();
  function open(title: string, text: string): void {
    onClose();
    openDraft({ kind: "program", title: `${title}: rules`, text });
  }
  return (
    <Dialog title="Open a genre's rules" onClose={onClose}>
      <ProblemMessage problem={problem} />
      {!value && !problem && <Loading />}
      <div class="genre-buttons">
        {value?.genres.map(({ title, source }) => (
          <Button key={title} onClick={() => open(title, source)}>
            {title}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** After the answer is declared, since some shared rules speak of it, and before any rule that could call one. */
function withImport(source: string, path: string): string {
  const last = /^answer\b[^;]*;.*\n?/m.exec(source) ?? [...source.matchAll(/^(genre|board|import)\b.*\n?/gm)].at(-1);
  const end = last ? last.index + last[0].length : 0;
  return `${source.slice(0, end).replace(/(?<=.)$/, "\n")}import "${path}";\n${source.slice(end)}`;
}

export function ImportsDialog({
  text,
  onText,
  onClose,
}: {
  text: string;
  onText(text: string): void;
  onClose(): void;
}) {
  const { value, problem } = useShelf();
  function add(path: string): void {
    onText(withImport(text, path));
    onClose();
  }
  return (
    <Dialog title="Shared rules" onClose={onClose}>
      <ProblemMessage problem={problem} />
      {!value && !problem && <Loading />}
      {value?.shared.map(({ path, source }) => (
        <div key={path} class="shared-rules">
          <details>
            <summary>
              <code>{path}</code>
              <span class="small muted"> {/^# (.*)/.exec(source)?.[1]}</span>
            </summary>
            <pre>{source}</pre>
          </details>
          <Button label={`Import ${path}`} disabled={text.includes(`"${path}"`)} onClick={() => add(path)}>
            Import
          </Button>
        </div>
      ))}
    </Dialog>
  );
}
