import { useEffect, useRef } from "preact/hooks";
import { KINDS } from "../engine/core.ts";
import { Home } from "../home/home.tsx";
import { Notices } from "../ui/notices.tsx";
import { DropTarget } from "./drop.tsx";
import { aboutKind, MENU } from "./kinds.ts";
import { hrefOf, useRoute } from "./route.ts";
import { ThemeSwitch } from "./theme.tsx";
import { Trouble } from "./trouble.tsx";
import { SharedLink, Workspace } from "./workspace.tsx";

function Page({ path: [first, ...rest] }: { path: string[] }) {
  if (first === undefined) return <Home />;
  if (first === "open") return <SharedLink key={rest.join()} version={rest[0]} data={rest[1]} />;
  const kind = KINDS.find((known) => known === first);
  return kind ? <Workspace key={kind} kind={kind} path={rest} /> : <Trouble title="There is no such page" />;
}

export function App() {
  const path = useRoute();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(hrefOf(path));
  useEffect(() => {
    if (shown.current === hrefOf(path)) return;
    shown.current = hrefOf(path);
    // As after a real page load, the keyboard and a screen reader start again from the top.
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);
  return (
    <>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <header class="masthead">
        <a class="brand" href="#/" aria-current={path.length === 0 ? "page" : undefined}>
          <img src="./icon.svg" alt="" width="28" height="28" />
          Cluewright
        </a>
        <nav aria-label="Kinds of puzzle">
          {MENU.map((kind) => (
            <a key={kind} href={hrefOf([kind])} aria-current={path[0] === kind ? "page" : undefined}>
              {aboutKind(kind).place}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
      </header>
      <main ref={main} tabIndex={-1}>
        <Page path={path} />
      </main>
      <DropTarget />
      <Notices />
    </>
  );
}
