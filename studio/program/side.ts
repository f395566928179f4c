import type { ComponentChildren, ComponentProps } from "preact";
import type { Diagnosis } from "../engine/compile.ts";
import type { Problem } from "../engine/core.ts";
import type { Toolbar } from "../toolbar/toolbar.tsx";
import type { Spotlight } from "./editor.tsx";

export const TYPING_PAUSE_MS = 350;

/** All of the playground that depends on whether its text is a genre's rules or a plain program. */
export interface Side {
  /** The latest, and whether it is of this very text. */
  diagnosis?: Diagnosis;
  isFresh: boolean;
  problem?: Problem;
  spotlight?: Spotlight;
  /** For Ctrl+Enter. */
  run(): void;
  toolbar: Omit<ComponentProps<typeof Toolbar>, "update">;
  beside: ComponentChildren;
}
