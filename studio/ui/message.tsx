import type { ComponentChildren } from "preact";
import type { Problem } from "../engine/core.ts";
import type { Task } from "../engine/use-task.ts";
import { Button } from "./controls.tsx";
import { Icon } from "./icon.tsx";
import { sentence } from "./words.ts";

export type Tone = "info" | "good" | "warn" | "bad";

const EXCERPT_REACH = 80;

/** Each tone has its own icon as well as its own colour. */
export function Message({ tone = "info", children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <div class={`message ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={tone} />
      <div>{children}</div>
    </div>
  );
}

/** Advice about flags and commands is no use in a browser. */
function adviceIn({ fix = "" }: Problem): string | undefined {
  const ways = fix.split(", or ").filter((way) => way && !/--[a-z]|cluewright [a-z]/.test(way));
  return ways.length > 0 ? sentence(ways.join(", or ")) : undefined;
}

function causeOf({ file, line, message }: Problem): string {
  const place = [file?.replace(/^--param /, ""), line && `line ${line}`].filter(Boolean).join(", ");
  return file ? `${place}: ${sentence(message)}` : sentence(place ? `${place}: ${message}` : message);
}

export const problemText = (problem: Problem) => [causeOf(problem), adviceIn(problem)].filter(Boolean).join(" ");

function Excerpt({ problem: { excerpt = "", column, length = 1 } }: { problem: Problem }) {
  const from = (column ?? 1) - 1;
  const to = column === undefined ? from : from + Math.min(length, EXCERPT_REACH);
  return (
    <pre>
      {excerpt.slice(Math.max(0, from - EXCERPT_REACH), from)}
      <mark>{excerpt.slice(from, to)}</mark>
      {excerpt.slice(to, to + EXCERPT_REACH)}
    </pre>
  );
}

export function ProblemMessage({ problem }: { problem: Problem | undefined }) {
  if (!problem) return null;
  return (
    <Message tone="bad">
      {[problem, ...(problem.others ?? [])].map((one) => (
        <div key={one}>
          <p>{problemText(one)}</p>
          {one.excerpt && <Excerpt problem={one} />}
          {one.notes?.map((note) => (
            <p key={note} class="small">
              {note}
            </p>
          ))}
        </div>
      ))}
    </Message>
  );
}

export function Loading() {
  return (
    <p class="row loading muted" role="status">
      <span class="spinner" />
      Loading…
    </p>
  );
}

/** While the task runs, what it is doing and a Stop button. Afterwards, its problem if it had one. */
export function TaskStatus({ task, doing = "Working" }: { task: Task; doing?: string }) {
  if (!task.busy) return <ProblemMessage problem={task.problem} />;
  return (
    <div class="row spread">
      <p class="row muted" role="status">
        <span class="spinner" />
        {doing}… {task.progress}
      </p>
      <Button icon="stop" onClick={task.stop}>
        Stop
      </Button>
    </div>
  );
}
