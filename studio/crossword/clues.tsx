import { capitalised } from "../../src/base/english.ts";
import { type Entry, spelling } from "../../src/kits/crossword/door.ts";
import { Button, Field } from "../ui/controls.tsx";
import type { Selection } from "./selection.ts";
import { clueOf, formerClueOf, type Sheet, withClue, withClueTakenBack } from "./sheet.ts";

interface Props {
  sheet: Sheet;
  selection: Selection;
  /** Changes in a row with the same `run` are undone together. */
  commit(next: Sheet, run?: string): void;
}

const CREDITS = ["author", "copyright"] as const;

export function ClueField({ sheet, selection, commit, entry }: Props & { entry: Entry }) {
  const { crossword } = sheet;
  const [start] = entry.squares;
  const name = `${crossword.squares[start].label ?? entry.number} ${capitalised(entry.direction)}`;
  const former = !clueOf(crossword, entry)?.text && formerClueOf(sheet, entry);
  return (
    <>
      <label class="clue-field">
        <span>
          <strong>{name}</strong> <span class="word">{spelling(crossword, entry).replaceAll(".", "_")}</span>
        </span>
        <input
          aria-label={`Clue for ${name}`}
          placeholder="Write the clue"
          value={clueOf(crossword, entry)?.text ?? ""}
          onFocus={() => entry !== selection.entry && selection.goTo(entry)}
          onInput={(event) => commit(withClue(sheet, entry, event.currentTarget.value), `clue ${entry.name}`)}
        />
      </label>
      {former && (
        <div class="row spread former-clue">
          <p class="small muted">
            For {former.answer ?? "an earlier entry"} it was: {former.text}
          </p>
          <Button
            look="quiet"
            label={`Use the earlier clue for ${name}`}
            onClick={() => commit(withClueTakenBack(sheet, entry, former))}
          >
            Use it
          </Button>
        </div>
      )}
    </>
  );
}

export function CluesPane(props: Props) {
  const { sheet, selection, commit } = props;
  const { crossword } = sheet;
  const entries = selection.entries.toSorted((a, b) => a.direction.localeCompare(b.direction));
  const clued = entries.filter((entry) => clueOf(crossword, entry)?.text);
  const edit = (field: "author" | "copyright" | "notes") => ({
    value: crossword[field] ?? "",
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      commit({ ...sheet, crossword: { ...crossword, [field]: currentTarget.value } }, field),
  });
  return (
    <>
      <p class="small muted">{`${clued.length} of ${entries.length} clues are written.`}</p>
      <ul class="clue-fields">
        {entries.map((entry) => (
          <li key={entry.name} aria-current={entry === selection.entry}>
            <ClueField {...props} entry={entry} />
          </li>
        ))}
      </ul>
      <div class="fields">
        {CREDITS.map((field) => (
          <Field key={field} label={capitalised(field)}>
            <input {...edit(field)} />
          </Field>
        ))}
      </div>
      <Field label="Notes for the solver">
        <textarea rows={2} {...edit("notes")} />
      </Field>
    </>
  );
}
