// All solving happens in workers. A signal stops one at once, by ending it.

import type { Verbs } from "../../src/api/surface.ts";
import { browserHost } from "../../src/browser/host.ts";
import { createVerbs } from "../../src/jobs/library.ts";
import { CARDS, cardOf, identify, type KitOptions } from "../../src/kits/registry.ts";
import type { Kind } from "./core.ts";
import { startWorker } from "./start-worker.ts";
import type { Tasks } from "./tasks.ts";

const host = browserHost(startWorker);

/** The library's verbs. Each takes `signal` and `onProgress`. */
export const verbs = createVerbs({ host, cards: CARDS, identify }) as Verbs<KitOptions>;

/** A link must not raise a limit, and the rest are for making a puzzle. */
const NOT_CARRIED = ["maxOperations", "size", "symmetry"];

/** The options of this kind that say which puzzle is meant, such as a program's params. */
export function ownOptions(kind: Kind, options: Record<string, unknown>): Record<string, unknown> {
  const own = cardOf(kind).options;
  return Object.fromEntries(
    Object.entries(options).filter(([name]) => Object.hasOwn(own, name) && !NOT_CARRIED.includes(name)),
  );
}

/** An object whose every method is a call of `remote`. */
function calling<Methods extends object>(remote: (name: string, args: unknown[]) => unknown): Methods {
  const method =
    (name: string) =>
    (...args: unknown[]) =>
      remote(name, args);
  return new Proxy({} as Methods, { get: (_, name) => method(String(name)) });
}

/** The functions of tasks.ts, run in a worker: `await tasks(signal).draw(work, { solution })`. */
export const tasks = (signal?: AbortSignal) => calling<Tasks>((task, args) => host.call([task, args], signal));

type WithoutContext<Task> = Task extends (context: never, ...args: infer Args) => infer Value
  ? (...args: Args) => Promise<Awaited<Value>>
  : never;

/** The functions of a kit's own tasks.ts, whose type its door gives. The worker supplies each one's context. */
export const kitTasks = <Own>(kind: Kind, signal?: AbortSignal) =>
  calling<{ [Name in keyof Own]: WithoutContext<Own[Name]> }>((name, args) => tasks(signal).ofKit(kind, name, args));
