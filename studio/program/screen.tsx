import * as v from "valibot";

import "./playground.css";
import { useMemo, useState } from "preact/hooks";
import { HistoryButtons } from "../board/history.tsx";
import { useTyping } from "../board/typing.ts";
import type { Screen, ScreenProps } from "../shell/screens.ts";
import { Toolbar } from "../toolbar/toolbar.tsx";
import { Button } from "../ui/controls.tsx";
import { Message, ProblemMessage, problemText } from "../ui/message.tsx";
import type { Draft } from "../work/work.ts";
import { Editor } from "./editor.tsx";
import { declaresGenre, useGenreSide } from "./genre.tsx";
import { Guide, guideHref } from "./guide.tsx";
import { usePlainSide } from "./plain.tsx";
import { GenresDialog, ImportsDialog } from "./shelf.tsx";

const BLANK_PROGRAM: Draft = {
  kind: "program",
  title: "New program",
  text: 'int<1..9> a, b;\n\ninvariant "they add up to 10": a + b == 10;\n\nexpose a, b;\n',
};

const BLANK_GENRE: Draft = {
  kind: "program",
  title: "New genre",
  text: `genre "My genre": "Shade some cells. A number says how many of the cells that share a side with it are shaded.";
board 5 by 5;

clue int<0..4> number on cells as "number";
answer bool shaded on cells except number as "shade";

for n, cell in number { invariant "the {n} at {cell}": shaded[cell.neighbours].countOf(true) == n; };
`,
};

const OTHER_STARTS = [
  { label: "Start a new program", draft: () => BLANK_PROGRAM },
  { label: "Start a new genre", draft: () => BLANK_GENRE },
];

function Playground(props: ScreenProps<undefined>) {
  const { work, update } = props;
  const isGenre = useMemo(() => declaresGenre(work.text), [work.text]);
  // Both are always at hand, so that the editor keeps its cursor when the text turns from one into the other.
  const [plain, genre] = [usePlainSide(props, !isGenre), useGenreSide(props, isGenre)];
  const { diagnosis, isFresh, problem, spotlight, run, toolbar, beside } = isGenre ? genre : plain;
  const { errors = [], warnings = [] } = diagnosis ?? {};
  const [dialog, setDialog] = useState<"genres" | "imports">();
  const close = () => setDialog(undefined);
  const onText = useTyping(work.text, (text) => update({ text }));
  return (
    <>
      <Toolbar {...toolbar} update={update} otherStarts={OTHER_STARTS} />
      <div class={isGenre ? "split playground with-board" : "split playground"}>
        <div class="stack tight source">
          <Editor
            text={work.text}
            diagnosis={isFresh ? diagnosis : undefined}
            spotlight={spotlight}
            onChange={onText}
            onRun={run}
          />
          <ProblemMessage problem={errors[0] ? { ...errors[0], others: errors.slice(1) } : problem} />
          {warnings.map((warning) => (
            <Message key={warning} tone="warn">
              {problemText(warning)}
            </Message>
          ))}
          <div class="row">
            {!isGenre && <HistoryButtons />}
            <Button onClick={() => setDialog("genres")}>Open a genre's rules</Button>
            {isGenre && <Button onClick={() => setDialog("imports")}>Shared rules</Button>}
            <a href={guideHref(isGenre ? "boards" : "language")} target="_blank" rel="noreferrer">
              Language guide
            </a>
          </div>
        </div>
        {beside}
      </div>
      {dialog === "genres" && <GenresDialog onClose={close} />}
      {dialog === "imports" && <ImportsDialog text={work.text} onText={onText} onClose={close} />}
    </>
  );
}

export const screen: Screen<undefined> = { View: Playground, state: v.fallback(v.undefined(), undefined), Page: Guide };
