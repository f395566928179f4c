// One puzzle's screen, with no studio around it.
import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { parse } from "valibot";
import { ownOptions } from "../engine/client.ts";
import { KINDS } from "../engine/core.ts";
import { useRoute } from "../shell/route.ts";
import { ThemeSwitch } from "../shell/theme.tsx";
import { Workspace } from "../shell/workspace.tsx";
import { Notices } from "../ui/notices.tsx";
import { openDraft } from "../work/open.ts";
import { isWorkId, loadWork } from "../work/store.ts";
import { DRAFT } from "../work/work.ts";

const given = parse(DRAFT, JSON.parse(document.getElementById("puzzle")?.textContent ?? ""));
const draft = { ...given, options: ownOptions(given.kind, given.options) };

function Page() {
  const [first, ...path] = useRoute();
  const kind = KINDS.find((known) => known === first) ?? draft.kind;
  const isLost = path.length === 0 || (isWorkId(path[0]) && !loadWork(path[0]));
  useLayoutEffect(() => {
    if (isLost) openDraft(draft, { replace: true });
  });
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          Cluewright
        </a>
        <ThemeSwitch />
      </header>
      <main tabIndex={-1}>{!isLost && <Workspace key={kind} kind={kind} path={path} />}</main>
      <Notices />
    </>
  );
}

// Pages on one disk may share their storage, and a file may be replaced, so an old address is not trusted.
history.replaceState(null, "", "#/");
const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<Page />, root);
