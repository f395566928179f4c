import "./home.css";
import { useDerived } from "../engine/use-task.ts";
import { keptForOffline } from "../offline/register.ts";
import { kindTitle } from "../shell/kinds.ts";
import { hrefOf, usePageTitle } from "../shell/route.ts";
import { notify } from "../ui/notices.tsx";
import { openDraft } from "../work/open.ts";
import { Emblem } from "./emblem.tsx";
import { CLASSICS, type Exhibit, PROGRAMS, PUZZLES, pictureOf } from "./gallery.ts";
import { Opener } from "./opener.tsx";
import { SavedWork } from "./saved.tsx";

async function show({ kind, title, load }: Exhibit): Promise<void> {
  try {
    openDraft({ kind, title, ...(await load()) });
  } catch {
    notify("That example could not be loaded. Check the connection, and reload.", { tone: "bad" });
  }
}

const Picture = ({ exhibit }: { exhibit: Exhibit }) =>
  exhibit.isBlank ? <Emblem kind={exhibit.kind} /> : <img class="thumbnail" src={pictureOf(exhibit)} alt="" />;

function Shelf({ title, exhibits, look }: { title: string; exhibits: Exhibit[]; look?: "featured" | "bare" }) {
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul class={`tiles ${look ?? ""}`}>
        {exhibits.map((exhibit) => (
          <li key={exhibit.title}>
            <button type="button" class="tile" onClick={() => show(exhibit)}>
              {look !== "bare" && <Picture exhibit={exhibit} />}
              <span>
                {look === "featured" && <span class="eyebrow">{kindTitle(exhibit.kind)}</span>}
                <strong>{exhibit.title}</strong>
                <span class="small muted">{exhibit.about}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home() {
  usePageTitle("");
  const { value: isKept } = useDerived(keptForOffline, []);
  return (
    <div class="home">
      <div class="hero">
        <div class="stack">
          <h1>
            Every answer, <mark>with its reasons.</mark>
          </h1>
          <p class="muted">
            Play a puzzle with hints that teach, set one of your own, or state the rules of a new kind. It all runs in
            your browser, offline too.
          </p>
        </div>
        <Opener />
      </div>
      <SavedWork />
      <Shelf title="Five to start with" exhibits={CLASSICS} look="featured" />
      <a class="tile" href={hrefOf(["pencil"])}>
        <Emblem kind="pencil" />
        <span>
          <strong>Every genre</strong>
          <span class="small muted">Loops, shading, stars, sums and more, with new puzzles at any size and level</span>
        </span>
      </a>
      <Shelf title="More to play" exhibits={PUZZLES} />
      <Shelf title="Rules to read and change" exhibits={PROGRAMS} look="bare" />
      <p class="small muted">
        Your work is kept in this browser, and nothing is uploaded. {isKept ? "Ready for use offline. " : ""}
        <a href="./licences.txt">Licences</a>
      </p>
    </div>
  );
}
