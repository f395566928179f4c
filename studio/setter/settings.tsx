// A design's size, its genre's options and its credits.
import { capitalised, counted } from "../../src/base/english.ts";
import { type BoardPuzzle, MAX_BOARD_SIDE, type OptionValue } from "../../src/board/puzzle.ts";
import { NumberField, SizeFields } from "../board/parts.tsx";
import { useTask } from "../engine/use-task.ts";
import { Check, Field } from "../ui/controls.tsx";
import { ProblemMessage } from "../ui/message.tsx";
import { notify } from "../ui/notices.tsx";
import { type Design, genreTasks } from "./design.ts";
import { countOf, refitted } from "./edits.ts";
import { inWords } from "./values.ts";

interface Props {
  design: Design;
  /** Gives the design as it is now, which may have changed while a worker was asked. */
  latest(): Design;
  commit(design: Design, run?: string): void;
}

export function Settings({ design: { puzzle, genre }, latest, commit }: Props) {
  const task = useTask();
  /** The rules may refuse a size or an option, and they set the range of each clue. */
  async function change(partOf: (signal: AbortSignal) => Promise<Partial<BoardPuzzle>> | Partial<BoardPuzzle>) {
    const found = await task.run(async ({ signal }) => {
      const part = await partOf(signal);
      return { part, genre: await genreTasks(signal).genreFor({ ...latest().puzzle, ...part }) };
    });
    if (!found) return;
    const before = { ...latest().puzzle, ...found.part };
    const next = refitted({ puzzle: before, genre: found.genre });
    commit({ puzzle: next, genre: found.genre });
    const lost = countOf(before) - countOf(next);
    if (lost > 0)
      notify(`${counted(lost, "clue")} no longer fitted. Undo brings back what was there.`, { tone: "warn" });
  }
  const withOption = (name: string, value: OptionValue) => ({ options: { ...latest().puzzle.options, [name]: value } });
  const options = Object.entries({ ...genre.options, ...puzzle.options });
  const limits = { least: 1, most: MAX_BOARD_SIDE };
  return (
    // A value that was refused goes back to the one that stands.
    <div key={task.problem} class="stack tight">
      {genre.isSquare ? (
        <NumberField
          label="Size"
          value={puzzle.width}
          {...limits}
          onChange={(side) => change(() => ({ width: side, height: side }))}
        />
      ) : (
        <SizeFields size={puzzle} {...limits} onChange={(size) => change(() => size)} />
      )}
      <ProblemMessage problem={task.problem} />
      <div class="bench-options">
        {options.map(([name, value]) =>
          typeof value === "boolean" ? (
            <Check key={name} checked={value} onChange={(isOn) => change(() => withOption(name, isOn))}>
              {capitalised(inWords(name))}
            </Check>
          ) : (
            <Field key={`${name} ${value}`} label={capitalised(inWords(name))}>
              <input
                defaultValue={[value].flat().join(" ")}
                onChange={({ currentTarget: { value: text } }) =>
                  change(async (signal) => withOption(name, await genreTasks(signal).optionTyped(name, text, value)))
                }
              />
            </Field>
          ),
        )}
      </div>
      <Field label="Author">
        <input
          value={puzzle.author ?? ""}
          onInput={({ currentTarget }) =>
            commit({ genre, puzzle: { ...puzzle, author: currentTarget.value || undefined } }, "author")
          }
        />
      </Field>
    </div>
  );
}
