import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../src/base/english.ts";
import { verbs } from "../engine/client.ts";
import { type Controls, type Kind, LEVELS, type Level } from "../engine/core.ts";
import { useTask } from "../engine/use-task.ts";
import { aboutKind } from "../shell/kinds.ts";
import { Button, Choice, Dialog, submitting } from "../ui/controls.tsx";
import { TaskStatus } from "../ui/message.tsx";
import { openDraft } from "../work/open.ts";
import type { Draft } from "../work/work.ts";

type Size = number | string;

export interface NewPuzzles {
  /** The sizes on offer, as `generate` takes them, each with its label. */
  sizes?: readonly (readonly [Size, string])[];
  /** The one chosen at first. */
  size?: Size;
  /** Forms of the puzzle to choose among, each perhaps with a size of its own, and the one chosen at first. */
  varieties?: readonly { name: string; label: string; size?: Size }[];
  variety?: string;
  levels?: readonly Level[];
  /** More options for the kit's generator. */
  generateWith?: object;
  /** Makes the puzzle, in place of the kit's generator. */
  make?(order: { difficulty: Level; size?: Size; variety?: string }, controls: Controls): Promise<Draft | undefined>;
  /** Fields to show above the level. */
  newFields?: ComponentChildren;
  /** Other ways to begin, such as a blank grid. */
  otherStarts?: readonly { label: string; draft(size?: Size): Draft }[];
}

async function generated(kind: Kind, order: { difficulty: Level }, controls: Controls): Promise<Draft | undefined> {
  const { puzzle: text, level = order.difficulty } = await verbs.generate(kind, { ...order, ...controls });
  return text === undefined ? undefined : { kind, text, title: `${capitalised(level)} ${aboutKind(kind).noun}` };
}

export function NewDialog(props: NewPuzzles & { kind: Kind; onClose(): void }) {
  const {
    kind,
    sizes,
    varieties = [],
    levels = LEVELS,
    generateWith,
    make,
    newFields,
    otherStarts = [],
    onClose,
  } = props;
  const [difficulty, setDifficulty] = useState(levels[0]);
  const [variety, setVariety] = useState(props.variety ?? varieties[0]?.name);
  const [chosenSize, setSize] = useState<Size>();
  const size = chosenSize ?? varieties.find(({ name }) => name === variety)?.size ?? props.size ?? sizes?.[0][0];
  const task = useTask();
  function open(draft: Draft | undefined): void {
    if (!draft) return;
    onClose();
    openDraft(draft);
  }
  const order = { ...generateWith, difficulty, size };
  const generate = async () =>
    open(
      await task.run((controls) =>
        make ? make(variety ? { ...order, variety } : order, controls) : generated(kind, order, controls),
      ),
    );
  const levelOptions = levels.map((level) => [level, capitalised(level)] as const);
  return (
    <Dialog title="New puzzle" onClose={onClose}>
      <form class="stack" onSubmit={submitting(generate)}>
        {newFields}
        {varieties.length > 1 && (
          <Choice
            label="Variety"
            options={varieties.map(({ name, label }) => [name, label] as const)}
            value={variety}
            onChange={setVariety}
          />
        )}
        <Choice label="Level" options={levelOptions} value={difficulty} onChange={setDifficulty} />
        {sizes && <Choice<Size | undefined> label="Size" options={sizes} value={size} onChange={setSize} />}
        <div class="row">
          <Button submit look="primary">
            Make a puzzle
          </Button>
          {otherStarts.map(({ label, draft }) => (
            <Button key={label} onClick={() => open(draft(size))}>
              {label}
            </Button>
          ))}
        </div>
        <TaskStatus task={task} doing="Making a puzzle" />
        <p class="small muted">The one that is open now stays on the home screen.</p>
      </form>
    </Dialog>
  );
}
