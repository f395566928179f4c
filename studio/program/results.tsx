import { counted } from "../../src/base/english.ts";
import type { Look } from "../../src/kits/program/door.ts";
import type { Fact, Scene } from "../engine/core.ts";
import { highlighted } from "../engine/drawing.ts";
import { Message } from "../ui/message.tsx";
import { SceneView } from "../ui/scene.tsx";
import { Pager, StepViewer } from "../ui/steps.tsx";
import type { Answer, Explanation, Solutions } from "./answers.ts";
import { settledScene, solutionScene } from "./scenes.ts";

interface Paging {
  index: number;
  onIndex(index: number): void;
}

const settles = (fact: Fact) => "is" in fact || typeof fact.not === "boolean";

/** The picture that goes with an answer, at this page of it. */
export function sceneOf(answer: Answer | undefined, index: number, looks?: Look[]): Scene | undefined {
  switch (answer?.type) {
    case "solutions":
      return solutionScene(answer.solutions[index], looks);
    case "unique":
      return solutionScene(answer.solution, looks);
    case "multiple":
      return solutionScene(answer.solutions[index], looks, answer.solutions[1 - index]);
    case "steps": {
      const learnt = answer.steps.slice(0, index + 1).flatMap((step) => step.learns.filter(settles));
      return settledScene(answer.solution, new Set([...answer.given, ...learnt.map(({ name }) => name)]), looks);
    }
    default:
      return undefined;
  }
}

function SolutionsNote({ answer: { solutions, complete, objective, bound, optimal, stopped } }: { answer: Solutions }) {
  if (objective !== undefined) {
    if (optimal) return <Message tone="good">The best possible objective is {objective}.</Message>;
    return (
      <Message tone="warn">
        The best objective so far is {objective}. There may be a better one, but none better than {bound}.
      </Message>
    );
  }
  if (stopped) return <Message tone="warn">Stopped. There may be more solutions.</Message>;
  const all = solutions.length === 1 ? "This is the only solution." : `These are all ${solutions.length} solutions.`;
  return <Message tone="good">Solved. {complete && all}</Message>;
}

function Steps({ answer: { steps, status }, scene, index, onIndex }: Paging & { answer: Explanation; scene: Scene }) {
  const namesIn = (facts: Fact[] = []) => facts.map(({ name }) => name);
  const lit = highlighted(scene, [
    { names: namesIn(steps[index]?.uses), tone: "supposed" },
    { names: namesIn(steps[index]?.learns), tone: "learnt" },
  ]);
  return (
    <>
      {status === "partial" && (
        <Message tone="warn">
          {steps.length > 0 ? "The rules force no more than these steps" : "The rules force nothing"}: there are several
          solutions.
        </Message>
      )}
      {status === "interrupted" && <Message tone="warn">Stopped before the last step.</Message>}
      {status === "solved" && steps.length === 0 && (
        <Message>Everything is given, so there is nothing to work out.</Message>
      )}
      <StepViewer steps={steps} index={index} onIndex={onIndex}>
        <SceneView scene={lit} />
        <p class="small muted">Solid outline: what this step learns. Dashed: what it uses.</p>
      </StepViewer>
    </>
  );
}

export function Results({ answer, scene = { parts: [] }, index, onIndex }: Paging & { answer: Answer; scene?: Scene }) {
  switch (answer.type) {
    case "stopped":
      return <Message tone="warn">Stopped before an answer was found.</Message>;
    case "count":
      return (
        <Message tone={answer.exact ? "good" : "info"}>
          {answer.exact ? "Exactly" : "At least"} {counted(answer.count, "solution")}.
        </Message>
      );
    case "clash":
      return (
        <Message tone="bad">
          <p>
            <strong>No solution.</strong>{" "}
            {["", "This rule cannot hold:"][answer.rules.length] ?? "These rules cannot all hold:"}
          </p>
          <ul class="rule-list">
            {answer.rules.map((rule) => {
              const line = answer.places.find(({ label }) => label === rule)?.line;
              return (
                <li key={rule}>
                  {rule} {line && !rule.includes(`line ${line}`) && `(line ${line})`}
                </li>
              );
            })}
          </ul>
          {!answer.minimal && <p>The search was stopped, so fewer of them may be enough.</p>}
        </Message>
      );
    case "unique":
      return (
        <>
          <Message tone="good">
            <strong>Unique.</strong> There is exactly one solution.
          </Message>
          <SceneView scene={scene} />
        </>
      );
    case "multiple":
      return (
        <>
          <Message tone="warn">
            <strong>Not unique.</strong> Here are two solutions, with dashes round their differences.
          </Message>
          <Pager noun="solution" total={2} index={index} onIndex={onIndex} />
          <SceneView scene={scene} />
        </>
      );
    case "solutions":
      return (
        <>
          <SolutionsNote answer={answer} />
          <Pager
            noun="solution"
            total={answer.solutions.length}
            more={!answer.complete && answer.optimal !== false}
            index={index}
            onIndex={onIndex}
          />
          <SceneView scene={scene} />
        </>
      );
    case "steps":
      return <Steps answer={answer} scene={scene} index={index} onIndex={onIndex} />;
  }
}
