import * as v from "valibot";

import "./playground.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tasks } from "../engine/client.ts";
import type { Problem } from "../engine/core.ts";
import { useDerived, useTask } from "../engine/use-task.ts";
import type { Screen, ScreenProps } from "../shell/screens.ts";
import { Toolbar } from "../toolbar/toolbar.tsx";
import { Button, Field, Panel } from "../ui/controls.tsx";
import { Message, ProblemMessage, problemText, TaskStatus } from "../ui/message.tsx";
import { SceneView } from "../ui/scene.tsx";
import type { Draft } from "../work/work.ts";
import { type Answer, check, count, explain, type Question, solve } from "./answers.ts";
import { Editor, type Spotlight } from "./editor.tsx";
import { InputsPanel, inputsIn, inputsInUse, paramsIn } from "./params.tsx";
import { posedScene, revealed } from "./posing.ts";
import { Results, sceneOf } from "./results.tsx";

const TYPING_PAUSE_MS = 350;

const BLANK: Draft = {
  kind: "program",
  title: "New program",
  text: 'int<1..9> a, b;\n\ninvariant "they add up to 10": a + b == 10;\n\nexpose a, b;\n',
};

function spotlightOf(answer: Answer | undefined, index: number, problem?: Problem): Spotlight | undefined {
  if (problem?.line && !problem.file) return { look: "clash", spans: [{ line: problem.line, column: 1 }] };
  if (answer?.type === "clash") return { look: "clash", spans: answer.places };
  if (answer?.type !== "steps") return undefined;
  return { look: "step", spans: answer.steps[index]?.rules.flatMap((rule) => answer.spans.get(rule) ?? []) ?? [] };
}

function Playground({ work, update }: ScreenProps<undefined>) {
  const { kind, title, text, options } = work;
  const declared = useMemo(() => paramsIn(text), [text]);
  const inputs = inputsIn(options);
  const program = { kind, title, text, options: inputsInUse(inputs, declared) };
  const compiled = useDerived(({ signal }) => tasks(signal).diagnose(program), [text, options], TYPING_PAUSE_MS);
  const { errors = [], warnings = [], exposed = [], looks } = compiled.value ?? {};
  const posing = useDerived(({ signal }) => posedScene(program, signal), [text, options], TYPING_PAUSE_MS);
  const posed = posing.fresh ? posing.value : undefined;

  const task = useTask();
  const [answer, setAnswer] = useState<Answer>();
  const [index, setIndex] = useState(0);
  const [clues, setClues] = useState<string>();
  useLayoutEffect(() => {
    task.cancel();
    setAnswer(undefined);
  }, [text, options]);

  async function put(question: Question): Promise<void> {
    setAnswer(undefined);
    setIndex(0);
    const found = await task.run((controls) =>
      question(program, controls, (early) => controls.signal.aborted || setAnswer(early)),
    );
    if (found) setAnswer(found);
  }

  async function turnTo(page: number): Promise<void> {
    if (answer?.type !== "solutions" || page < answer.solutions.length) return setIndex(page);
    const more = await task.run((controls) => solve(answer.solutions)(program, controls, setAnswer));
    if (more?.type !== "solutions") return;
    setAnswer(more);
    setIndex(Math.min(page, more.solutions.length - 1));
  }

  const shown = useMemo(() => sceneOf(answer, index, looks), [answer, index, looks]);
  const onPaper = [
    { type: "lines" as const, lines: text.split("\n"), isVerbatim: true },
    ...((shown ?? posed)?.parts ?? []),
  ];
  const revealing = exposed.find((name) => name === clues) ?? exposed.at(-1) ?? "";
  const spotlight = useMemo(() => spotlightOf(answer, index, task.problem), [answer, index, task.problem]);

  return (
    <>
      <Toolbar
        work={program}
        update={update}
        scene={() => posed ?? { parts: [{ type: "lines", lines: text.split("\n") }] }}
        solved={answer?.type === "steps" ? undefined : shown}
        leftOut={Object.keys(program.options ?? {}).length > 0 ? ["the inputs below the editor"] : []}
        onPaper={onPaper}
        make={({ difficulty }, controls) => revealed(program, revealing, difficulty, controls)}
        otherStarts={[{ label: "Start a new program", draft: () => BLANK }]}
        newFields={
          <Field label="Make one from these rules, by revealing parts of">
            <select value={revealing} onChange={(event) => setClues(event.currentTarget.value)}>
              {exposed.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </Field>
        }
      />
      <div class="split playground">
        <div class="stack tight">
          <Editor
            text={text}
            diagnosis={compiled.fresh ? compiled.value : undefined}
            spotlight={spotlight}
            onChange={(next) => update({ text: next })}
            onRun={() => put(solve())}
          />
          <ProblemMessage problem={errors[0] ? { ...errors[0], others: errors.slice(1) } : compiled.problem} />
          {warnings.map((warning) => (
            <Message key={warning} tone="warn">
              {problemText(warning)}
            </Message>
          ))}
        </div>
        <Panel>
          <h2 class="visually-hidden">Answer</h2>
          <div class="row questions">
            <Button look="primary" icon="play" onClick={() => put(solve())}>
              Solve
            </Button>
            <Button onClick={() => put(check)}>Check</Button>
            <Button onClick={() => put(explain)}>Explain</Button>
            <Button onClick={() => put(count)}>Count</Button>
          </div>
          <TaskStatus task={task} doing="Solving" />
          {answer && <Results answer={answer} scene={shown} index={index} onIndex={turnTo} />}
          {!answer && posed && <SceneView scene={posed} />}
          {!answer && !task.busy && !task.problem && (
            <p class="muted">
              Solve finds a solution. Check says whether it is the only one, or which rules clash. Explain works it out
              a step at a time. In the editor, <kbd>Ctrl</kbd> <kbd>Enter</kbd> solves and <kbd>Ctrl</kbd>{" "}
              <kbd>Space</kbd> suggests.
            </p>
          )}
        </Panel>
        <InputsPanel declared={declared} inputs={inputs} onChange={(next) => update({ options: next })} />
      </div>
    </>
  );
}

export const screen: Screen<undefined> = { View: Playground, state: v.fallback(v.undefined(), undefined) };
