// Every built-in genre, with a picture, its rules and a way to begin.
import { useState } from "preact/hooks";
import { genreName } from "../../src/board/genre.ts";
import type { Tasks } from "../../src/kits/pencil/door.ts";
import { kitTasks } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import { newPuzzles } from "../setter/making.ts";
import { usePageTitle } from "../shell/route.ts";
import { NewDialog } from "../toolbar/new.tsx";
import { Button } from "../ui/controls.tsx";
import { Loading, Message, ProblemMessage } from "../ui/message.tsx";
import { BoardView } from "../ui/scene-grid.tsx";
import { openDraft } from "../work/open.ts";
import "./catalogue.css";

type Entry = ReturnType<Tasks["catalogue"]>[number];

let kept: Entry[] | undefined;

async function entries({ signal }: { signal: AbortSignal }): Promise<Entry[]> {
  kept ??= await kitTasks<Tasks>("pencil", signal).catalogue();
  return kept;
}

const otherNames = ({ genre }: Entry) => [...genre.aliases, ...genre.presets.map(({ name }) => name)];

function Card({ entry, onNew }: { entry: Entry; onNew(): void }) {
  const { genre, text, board } = entry;
  const play = () => openDraft({ kind: "pencil", title: genre.title, text });
  return (
    <li class="panel genre-card">
      <div class="genre-picture" aria-hidden="true">
        <BoardView board={board} />
      </div>
      <div>
        <h2>{genre.title}</h2>
        {otherNames(entry).length > 0 && <p class="small muted">Also {otherNames(entry).join(", ")}</p>}
      </div>
      <p class="small genre-rules">{genre.rules}</p>
      <div class="row">
        <Button look="primary" icon="play" label={`Play ${genre.title}`} onClick={play}>
          Play
        </Button>
        <Button icon="plus" label={`New ${genre.title}`} onClick={onNew}>
          New
        </Button>
      </div>
    </li>
  );
}

export function Catalogue() {
  usePageTitle("Genres");
  const { value: all = kept, problem } = useDerived(entries, []);
  const [sought, setSought] = useState("");
  const [making, setMaking] = useState<Entry>();
  const fits = (entry: Entry) =>
    genreName([entry.genre.title, ...otherNames(entry), entry.genre.rules].join(" ")).includes(genreName(sought));
  const shown = all?.filter(fits);
  return (
    <div class="stack">
      <div class="row spread">
        <h1>Genres</h1>
        <input
          class="genre-search"
          type="search"
          aria-label="Find a genre"
          placeholder="Find by name or rule: loop, shade, sum…"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      </div>
      <ProblemMessage problem={problem} />
      {!all && !problem && <Loading />}
      {shown?.length === 0 && <Message>No genre has that in its names or its rules.</Message>}
      <ul class="genre-cards">
        {shown?.map((entry) => (
          <Card key={entry.genre.name} entry={entry} onNew={() => setMaking(entry)} />
        ))}
      </ul>
      {making && <NewDialog kind="pencil" {...newPuzzles(making.genre)} onClose={() => setMaking(undefined)} />}
    </div>
  );
}
