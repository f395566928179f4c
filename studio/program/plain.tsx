// The side of the playground for a program that declares no board: its questions, their answers and its inputs.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useTyping } from "../board/typing.ts";
import { tasks } from "../engine/client.ts";
import type { Problem } from "../engine/core.ts";
import { useDerived, useTask } from "../engine/use-task.ts";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Field, Panel } from "../ui/controls.tsx";
import { TaskStatus } from "../ui/message.tsx";
import { SceneView } from "../ui/scene.tsx";
import { type Answer, check, count, explain, type Question, solve } from "./answers.ts";
import type { Spotlight } from "./editor.tsx";
import { InputsPanel, inputsIn, inputsInUse, paramsIn } from "./params.tsx";
import { previewOf, revealed } from "./posing.ts";
import { Results, sceneOf } from "./results.tsx";
import { type Side, TYPING_PAUSE_MS } from "./side.ts";

function spotlightOf(answer: Answer | undefined, index: number, problem?: Problem): Spotlight | undefined {
  if (problem?.line && !problem.file) return { look: "clash", spans: [{ line: problem.line, column: 1 }] };
  if (answer?.type === "clash") return { look: "clash", spans: answer.places };
  if (answer?.type !== "steps") return undefined;
  return { look: "step", spans: answer.steps[index]?.rules.flatMap((rule) => answer.spans.get(rule) ?? []) ?? [] };
}

export function usePlainSide({ work, update }: ScreenProps<undefined>, isInUse: boolean): Side {
  const { kind, title, text, options } = work;
  const declared = useMemo(() => paramsIn(text), [text]);
  const inputs = inputsIn(options);
  const onInputs = useTyping(inputs, (next) => update({ options: next }));
  const program = { kind, title, text, options: inputsInUse(inputs, declared) };
  const compiled = useDerived(
    async ({ signal }) => (isInUse ? tasks(signal).diagnose(program) : undefined),
    [text, options],
    TYPING_PAUSE_MS,
  );
  const { errors = [], exposed = [], looks } = compiled.value ?? {};
  const isSound = compiled.fresh && exposed.length > 0;
  const previewing = useDerived(
    async ({ signal }) => (isSound ? previewOf(program, signal) : undefined),
    [compiled.value],
  );
  const preview = errors.length === 0 ? previewing.value : undefined;
  const posed = isSound && previewing.fresh && preview?.isPosed ? preview.scene : undefined;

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
  const revealing = exposed.find((name) => name === clues) ?? exposed.at(-1) ?? "";
  const isIdle = !answer && !task.busy && !task.problem;
  return {
    diagnosis: compiled.value,
    isFresh: compiled.fresh,
    problem: compiled.problem,
    spotlight: useMemo(() => spotlightOf(answer, index, task.problem), [answer, index, task.problem]),
    run: () => put(solve()),
    toolbar: {
      work: program,
      scene: () => posed ?? { parts: [{ type: "lines", lines: text.split("\n") }] },
      solved: () => (answer?.type === "steps" ? undefined : shown),
      leftOut: Object.keys(program.options ?? {}).length > 0 ? ["the inputs below the editor"] : [],
      onPaper: [{ type: "lines", lines: text.split("\n"), isVerbatim: true }, ...((shown ?? posed)?.parts ?? [])],
      make: ({ difficulty }, controls) => revealed(program, revealing, difficulty, controls),
      newFields: (
        <Field label="Make one from these rules, by revealing parts of">
          <select value={revealing} onChange={(event) => setClues(event.currentTarget.value)}>
            {exposed.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
      ),
    },
    beside: (
      <>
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
          {isIdle && preview && (
            <div class="preview stack tight">
              <p class="small muted">{preview.caption}</p>
              <SceneView scene={preview.scene} />
            </div>
          )}
          {isIdle && (
            <p class="small muted">
              Solve finds a solution. Check says whether it is the only one, or which rules clash. Explain works it out
              a step at a time. In the editor, <kbd>Ctrl</kbd> <kbd>Enter</kbd> solves and <kbd>Ctrl</kbd>{" "}
              <kbd>Space</kbd> suggests.
            </p>
          )}
        </Panel>
        <InputsPanel declared={declared} inputs={inputs} onChange={onInputs} />
      </>
    ),
  };
}
