import { useEffect, useState } from "preact/hooks";
import { kindTitle } from "../shell/kinds.ts";
import { hrefOf } from "../shell/route.ts";
import { Button } from "../ui/controls.tsx";
import { download } from "../ui/download.ts";
import { Message } from "../ui/message.tsx";
import { notify } from "../ui/notices.tsx";
import { deleteWork, isSound, listWork, rawWork, restoreWork, watchWork } from "../work/store.ts";
import type { Work } from "../work/work.ts";
import { Emblem } from "./emblem.tsx";

const FIRST_SHOWN = 6;

const dateOf = ({ updated }: Work) =>
  new Date(updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

function StandingTag({ standing }: Pick<Work, "standing">) {
  if (!standing) return null;
  const words = standing === "solved" ? "Solved" : standing === "revealed" ? "Solution shown" : `${standing}% filled`;
  return <span class={`tag standing ${standing === "solved" ? "solved" : ""}`}>{words}</span>;
}

export function SavedWork() {
  const [all, setAll] = useState(listWork);
  const [showsAll, setShowsAll] = useState(false);
  const refresh = () => setAll(listWork());
  useEffect(() => watchWork(undefined, refresh), []);

  function remove(id: string, title: string): void {
    const raw = rawWork(id) ?? "";
    deleteWork(id);
    refresh();
    notify(`Deleted ${title}.`, { action: { label: "Undo", run: () => restoreWork(id, raw) } });
  }

  const sound = all.filter(isSound).filter(({ isExercise }) => !isExercise);
  if (sound.length === 0 && all.every(isSound)) return null;
  return (
    <section class="stack" aria-label="Your work">
      <h2>Your work</h2>
      <ul class="tiles saved">
        {sound.slice(0, showsAll ? undefined : FIRST_SHOWN).map((work) => (
          <li key={work.id}>
            <a class="tile" href={hrefOf([work.kind, work.id])}>
              <Emblem kind={work.kind} />
              <span>
                <strong>{work.title}</strong>
                <span class="small muted">
                  {kindTitle(work.kind)} · {dateOf(work)}
                </span>
                <StandingTag standing={work.standing} />
              </span>
            </a>
            <Button
              look="quiet"
              icon="bin"
              label={`Delete ${work.title}`}
              onClick={() => remove(work.id, work.title)}
            />
          </li>
        ))}
      </ul>
      {sound.length > FIRST_SHOWN && (
        <div class="row">
          <Button onClick={() => setShowsAll(!showsAll)}>{showsAll ? "Show fewer" : `Show all ${sound.length}`}</Button>
        </div>
      )}
      {all.map(
        (work) =>
          !isSound(work) && (
            <Message key={work.id} tone="warn">
              <div class="row spread">
                <p>A piece of saved work {work.damage}. It has been left as it is, and the rest is safe.</p>
                <div class="row">
                  <Button onClick={() => download(`work-${work.id}.cluewright`, work.raw)}>Download it</Button>
                  <Button onClick={() => remove(work.id, "the unreadable work")}>Delete it</Button>
                </div>
              </div>
            </Message>
          ),
      )}
    </section>
  );
}
