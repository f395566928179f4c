import type { ComponentType } from "preact";
import type { GenericSchema } from "valibot";
import { type Kind, PuzzleError } from "../engine/core.ts";
import type { Draft, Work } from "../work/work.ts";

export type Change<State> = Partial<Omit<Draft<State>, "kind">>;

export interface ScreenProps<State> {
  work: Work<State>;
  /** Changes the work and saves it at once. A function is given the latest work. */
  update(change: Change<State> | ((work: Work<State>) => Change<State>)): void;
}

/** What studio/KIND/screen.tsx exports as `screen`. It is loaded when first needed. */
export interface Screen<State = unknown> {
  /** At `#/KIND/ID`. */
  View: ComponentType<ScreenProps<State>>;
  /** Checks what was saved, which is undefined for new work. What fails is left as it is. */
  state: GenericSchema<unknown, State>;
  /** At `#/KIND`, in place of the latest work. */
  Index?: ComponentType;
  /** At `#/KIND/anything/else`: pages that belong to no piece of work. */
  Page?: ComponentType<{ path: string[] }>;
  /** What a first visit to `#/KIND` opens. The default is the kit's example. */
  starter?(): Draft<State> | Promise<Draft<State>>;
  /** For a file that its `about` asks for. */
  fromFile?(file: File, signal?: AbortSignal): Promise<Draft<State>>;
}

const SCREENS = import.meta.glob<Screen>("../*/screen.tsx", { import: "screen" });

export async function loadScreen(kind: Kind): Promise<Screen> {
  try {
    return await SCREENS[`../${kind}/screen.tsx`]();
  } catch {
    throw new PuzzleError("this part of the studio could not be loaded", { fix: "check the connection, and reload" });
  }
}
