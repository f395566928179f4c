import { capitalised } from "../../src/base/english.ts";
import { type Family, levelOfRating, TECHNIQUES, type Technique } from "../../src/kits/sudoku/door.ts";
import { describeBoard } from "../engine/drawing.ts";
import { useDerived } from "../engine/use-task.ts";
import { adviceMarks, positionMarks } from "../player/marks.ts";
import { marksShown } from "../player/position.ts";
import { Surface } from "../player/surface.tsx";
import { hrefOf, usePageTitle } from "../shell/route.ts";
import { Trouble } from "../shell/trouble.tsx";
import { Button, Panel } from "../ui/controls.tsx";
import { Loading, ProblemMessage } from "../ui/message.tsx";
import { openDraft } from "../work/open.ts";
import { FAMILIES, LESSONS } from "./lessons.ts";
import { Legend, PatternDrawing } from "./pattern.tsx";
import { lessonOn } from "./practice.tsx";
import { argumentOf, needsMarks, patternOf, techniqueLink, techniqueOf, tutorOf } from "./tutor.tsx";

const inFamily = (family: string) => TECHNIQUES.filter((technique) => technique.family === family);
const IN_ORDER = Object.keys(FAMILIES).flatMap(inFamily);

function Level({ technique: { rating } }: { technique: Technique }) {
  return <span class="tag">{`${capitalised(levelOfRating(rating))} · ${rating.toFixed(1)}`}</span>;
}

function Index() {
  usePageTitle("Sudoku techniques");
  return (
    <div class="stack">
      <a href={hrefOf(["sudoku"])}>Back to the puzzle</a>
      <h1>Sudoku techniques</h1>
      <p class="technique-lead">
        A <em>unit</em> is a row, a column or a box. Two cells <em>see</em> each other if they share a unit. A cell's{" "}
        <em>candidates</em> are the values that it may still hold, and r4c7 is the cell in row 4 and column 7. Each page
        has a worked example and a position to try.
      </p>
      {(Object.keys(FAMILIES) as Family[]).map((family) => (
        <section key={family} class="stack tight technique-family">
          <h2>{FAMILIES[family].title}</h2>
          <p class="technique-lead muted">{FAMILIES[family].idea}</p>
          <ul class="technique-list">
            {inFamily(family).map((technique) => (
              <li key={technique.name}>
                <a href={techniqueLink(technique.name)}>
                  <span class="row spread">
                    <strong>{technique.title}</strong>
                    <Level technique={technique} />
                  </span>
                  <span class="small muted">{technique.summary}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function Example({ puzzle, game, position, step }: Awaited<ReturnType<typeof lessonOn>>) {
  const marks = [
    ...positionMarks(game, position, marksShown(game, position, needsMarks(step))),
    ...adviceMarks(game, { type: "step", step, strength: "where", link: 0 }, tutorOf(puzzle).focusOf(step)),
  ];
  return (
    <Surface board={game.board} marks={marks} label={describeBoard(game.board)}>
      <PatternDrawing {...puzzle} pattern={patternOf(step)} showsWitnesses={!needsMarks(step)} />
    </Surface>
  );
}

function Lesson({ technique }: { technique: Technique }) {
  usePageTitle(technique.title);
  const { value: lesson, problem } = useDerived(({ signal }) => lessonOn(technique, signal), []);
  const family = FAMILIES[technique.family];
  const [previous, next] = [-1, 1].map((offset) => IN_ORDER[IN_ORDER.indexOf(technique) + offset]);
  return (
    <>
      <div class="toolbar">
        <div class="row">
          <h1>{technique.title}</h1>
          <Level technique={technique} />
        </div>
        <nav class="row" aria-label="Techniques">
          <a class="button" href={hrefOf(["sudoku"])}>
            Back to the puzzle
          </a>
          <a class="button" href={techniqueLink()}>
            All techniques
          </a>
          {previous && (
            <a class="button" href={techniqueLink(previous.name)} title={previous.title}>
              Previous
            </a>
          )}
          {next && (
            <a class="button" href={techniqueLink(next.name)} title={next.title}>
              Next
            </a>
          )}
        </nav>
      </div>
      <div class="play pinned">
        <div class="play-board">
          <ProblemMessage problem={problem} />
          {lesson ? <Example {...lesson} /> : !problem && <Loading />}
        </div>
        <div class="stack">
          <Panel title="How it works">
            <p>{LESSONS[technique.name]}</p>
            {lesson && (
              <div class="hint-text stack tight">
                <p>
                  <strong>In this grid.</strong> {argumentOf(lesson.step)}
                </p>
                <Legend pattern={patternOf(lesson.step)} />
              </div>
            )}
            <Button look="primary" icon="play" disabled={!lesson} onClick={() => lesson && openDraft(lesson.practice)}>
              Practise it
            </Button>
          </Panel>
          <Panel title={family.title}>
            <p>{family.idea}</p>
            <p>
              <strong>How to look.</strong> {family.search}
            </p>
          </Panel>
        </div>
      </div>
    </>
  );
}

export function TechniquePages({ path: [section, name, ...rest] }: { path: string[] }) {
  const technique = techniqueOf(name);
  if (section !== "techniques" || rest.length > 0 || (name && !technique))
    return <Trouble title="There is no such page" />;
  return technique ? <Lesson key={name} technique={technique} /> : <Index />;
}
