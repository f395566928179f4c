import { useErrorBoundary } from "preact/hooks";
import { tasks } from "../engine/client.ts";
import type { Kind } from "../engine/core.ts";
import { useDerived } from "../engine/use-task.ts";
import { Button } from "../ui/controls.tsx";
import { download } from "../ui/download.ts";
import { Loading, Message, ProblemMessage } from "../ui/message.tsx";
import { unpackLink } from "../work/link.ts";
import { openDraft } from "../work/open.ts";
import { addWork, type Damaged, isSound, isWorkId, listWork, loadWork } from "../work/store.ts";
import type { Work } from "../work/work.ts";
import { aboutKind, kindTitle } from "./kinds.ts";
import { go, usePageTitle } from "./route.ts";
import { loadScreen, type Screen } from "./screens.ts";
import { Trouble } from "./trouble.tsx";
import { damaged, JournalContext, useWork } from "./use-work.ts";

/** Everything under `#/KIND`. */
export function Workspace({ kind, path }: { kind: Kind; path: string[] }) {
  const { value: screen, problem } = useDerived(() => loadScreen(kind), [kind]);
  if (problem) return <Trouble title={aboutKind(kind).place} problem={problem} />;
  if (!screen) return <Loading />;
  if (path.length === 0 && screen.Index) return <screen.Index />;
  if (path.length === 0) return <Latest kind={kind} screen={screen} />;
  if (isWorkId(path[0])) return <Saved key={path[0]} id={path[0]} kind={kind} screen={screen} />;
  return screen.Page ? <screen.Page path={path} /> : <Trouble title="There is no such page" />;
}

/** The work of each kind that was last on show. Looking changes nothing, so it need not be the last that was saved. */
const lastShown = new Map<Kind, string>();

function Latest({ kind, screen }: { kind: Kind; screen: Screen }) {
  const { problem } = useDerived(async ({ signal }) => {
    const own = listWork().filter((work) => isSound(work) && work.kind === kind && !work.isExercise);
    const latest = own.find(({ id }) => id === lastShown.get(kind)) ?? own[0];
    if (latest) return go([kind, latest.id], { replace: true });
    const title = kindTitle(kind);
    const draft = (await screen.starter?.()) ?? { kind, title, text: (await tasks(signal).describe(kind)).example };
    if (!signal.aborted) openDraft(draft, { replace: true });
  }, []);
  return problem ? <ProblemMessage problem={problem} /> : <Loading />;
}

export function SharedLink({ version = "", data = "" }: { version?: string; data?: string }) {
  const { problem } = useDerived(async () => openDraft(await unpackLink(version, data), { replace: true }), []);
  return problem ? <Trouble title="This link cannot be opened" problem={problem} /> : <Loading />;
}

function Saved({ id, kind, screen }: { id: string; kind: Kind; screen: Screen }) {
  const { work, update, journal } = useWork(id, kind, screen);
  const [crash] = useErrorBoundary((error) => console.error(error));
  usePageTitle(isSound(work) ? work.title : "");
  if (isSound(work) && !work.isExercise) lastShown.set(kind, id);
  if (!work) return <Trouble title="This work is not saved in this browser" />;
  if (crash) return <DamagedWork work={{ ...damaged(id), damage: "could not be shown" }} />;
  if (!isSound(work)) return <DamagedWork work={work} />;
  return (
    <JournalContext.Provider value={journal}>
      <screen.View work={work} update={update} />
    </JournalContext.Provider>
  );
}

function DamagedWork({ work: { id, raw, damage } }: { work: Damaged }) {
  const stored = loadWork(id);
  const startAgain = (work: Work) =>
    go([work.kind, addWork({ ...work, state: undefined, moves: undefined, standing: undefined } as Work).id]);
  return (
    <Trouble title="This work cannot be opened">
      <Message tone="bad">This saved work {damage}. It has been left as it is, and your other work is safe.</Message>
      <div class="row">
        {isSound(stored) && <Button onClick={() => startAgain(stored)}>Start the puzzle again</Button>}
        <Button icon="download" onClick={() => download(`work-${id}.cluewright`, raw)}>
          Download what is stored
        </Button>
      </div>
    </Trouble>
  );
}
