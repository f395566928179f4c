// Which words a fill may use.

import { useState } from "preact/hooks";
import { counted } from "../../src/base/english.ts";
import type { Crossword, CrosswordOptions } from "../../src/kits/crossword/door.ts";
import { writeIpuz } from "../../src/kits/crossword/door.ts";
import { NumberField } from "../board/parts.tsx";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Choice, Dialog, Field, FileButton } from "../ui/controls.tsx";
import { download } from "../ui/download.ts";
import { Message, TaskStatus } from "../ui/message.tsx";
import type { Work } from "../work/work.ts";
import type { OwnList, useOwnList } from "./own-list.ts";
import type { Source, State } from "./state.ts";

const SOURCE_OPTIONS = [
  ["built-in", "Built-in"],
  ["own", "Mine"],
  ["both", "Both"],
] as const;

/** Options may come from a link, so each is made to fit. */
export function wordOptions({ options = {}, state: { source } }: Work<State>, list: OwnList | undefined) {
  const own = list && source !== "built-in" ? [{ name: list.name, data: list.data }] : [];
  return {
    words: source === "own" && list ? own : ["english", ...own],
    minScore: Number(options.minScore) || undefined,
    ban: String(options.ban ?? ""),
    keepLetters: String(options.keepLetters ?? ""),
  } satisfies CrosswordOptions;
}

export type WordOptions = ReturnType<typeof wordOptions>;

/** The arguments that make a verb answer this grid. The clues are left out, as no answer depends on them. */
export function askOf<const More extends object>(
  { width, height, squares }: Crossword,
  options: WordOptions,
  more: More,
) {
  return [
    String(writeIpuz({ width, height, squares }).data),
    { kind: "crossword" as const, ...options, ...more },
  ] as const;
}

export function WordsPane({ work, update, own }: ScreenProps<State> & { own: ReturnType<typeof useOwnList> }) {
  const { list } = own;
  const [isAsking, setAsking] = useState(false);
  const { minScore = 0, ban, keepLetters } = wordOptions(work, list);
  const use = (source: Source) => update(({ state }) => ({ state: { ...state, source } }));
  const set = (change: CrosswordOptions) => update(({ options }) => ({ options: { ...options, ...change } }));
  return (
    <>
      {list ? (
        <>
          <Choice label="Word list" options={SOURCE_OPTIONS} value={work.state.source} onChange={use} />
          <div class="row spread">
            <p>{`${list.name}: ${counted(list.count, "word")}`}</p>
            <Button icon="bin" label="Forget my list" onClick={() => setAsking(true)} />
          </div>
          {isAsking && (
            <Dialog title="Forget your list?" onClose={() => setAsking(false)}>
              <p>{list.name} will be taken out of this browser, for all your crosswords. That cannot be undone.</p>
              <div class="row">
                <Button look="primary" onClick={() => setAsking(false)}>
                  Keep it
                </Button>
                <Button icon="download" onClick={() => download(list.name, list.data)}>
                  Download a copy
                </Button>
                <Button icon="bin" onClick={() => own.forget().then(() => setAsking(false))}>
                  Forget it
                </Button>
              </div>
            </Dialog>
          )}
        </>
      ) : (
        <Message>The built-in list is in use: English words, scored from 30 for the rarest to 60.</Message>
      )}
      <FileButton onFile={async (file) => (await own.load(file)) && work.state.source === "built-in" && use("own")}>
        Load my own list
      </FileButton>
      <p class="small muted">A line for each word, as WORD or WORD;SCORE. The list stays in this browser.</p>
      <TaskStatus task={own.task} doing="Reading the list" />
      <div class="fields">
        <NumberField
          label="Lowest score"
          value={minScore}
          least={0}
          most={1000}
          onChange={(score) => set({ minScore: score || undefined })}
        />
        <Field label="Accents to keep">
          <input
            placeholder="ÅÄÖ"
            value={keepLetters}
            onInput={(event) => set({ keepLetters: event.currentTarget.value })}
          />
        </Field>
      </div>
      <Field label="Words to leave out, with commas between">
        <input value={ban} onInput={(event) => set({ ban: event.currentTarget.value })} />
      </Field>
    </>
  );
}
