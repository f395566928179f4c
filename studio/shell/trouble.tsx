import type { ComponentChildren } from "preact";
import type { Problem } from "../engine/core.ts";
import { ProblemMessage } from "../ui/message.tsx";
import { IS_PAGE } from "./route.ts";

/** A page that stands in for one that cannot be shown. */
export function Trouble({
  title,
  problem,
  children,
}: {
  title: string;
  problem?: Problem;
  children?: ComponentChildren;
}) {
  return (
    <div class="prose stack">
      <h1>{title}</h1>
      <ProblemMessage problem={problem} />
      {children}
      <p>
        <a href="#/">{IS_PAGE ? "Go to the puzzle" : "Go to the home screen"}</a>
      </p>
    </div>
  );
}
