// The puzzle as a link to another site's player, for each site that can hold it.
import { tasks, verbs } from "../engine/client.ts";
import { type Controls, problemOf } from "../engine/core.ts";
import { useDerived } from "../engine/use-task.ts";
import { Field } from "../ui/controls.tsx";
import { sentence } from "../ui/words.ts";
import { ask, type Draft } from "../work/work.ts";

/** By the names of their formats. */
const SITES: Record<string, string> = { puzzlink: "puzz.link", fpuzzles: "f-puzzles" };

async function linksTo(work: Draft, controls: Controls) {
  const { formats } = await tasks(controls.signal).describe(work.kind);
  const linkIn = (to: string): Promise<{ link?: string; losses?: string[]; refusal?: string }> =>
    verbs.convert(...ask(work, { to, ...controls })).then(
      ({ data, losses }) => ({ link: String(data).trim(), losses }),
      (error) => ({ refusal: problemOf(error).message }),
    );
  const sites = Object.entries(SITES).filter(([format]) => formats.includes(format));
  return Promise.all(sites.map(async ([format, site]) => ({ site, ...(await linkIn(format)) })));
}

export function SiteLinks({ work }: { work: Draft }) {
  const { value: all = [] } = useDerived((controls) => linksTo(work, controls), []);
  const held = all.filter(({ link }) => link);
  return (
    <>
      {(held.length > 0 ? held : all).map(({ site, link, losses = [], refusal = "" }) =>
        link ? (
          <div key={site} class="stack tight">
            <Field label={`For ${site}`}>
              <input class="code" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
            </Field>
            <p class="small muted">
              {losses.length > 0 && `It leaves out ${losses.join(", ")}. `}
              <a href={link} target="_blank" rel="noreferrer">
                Open it at {site}
              </a>
            </p>
          </div>
        ) : (
          <p key={site} class="small muted">
            No link for {site}. {sentence(refusal)}
          </p>
        ),
      )}
    </>
  );
}
