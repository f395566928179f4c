// The manual's pages on the language, which the build turns into HTML so that they are here offline.
import { useDerived } from "../engine/use-task.ts";
import { hrefOf, usePageTitle } from "../shell/route.ts";
import { Trouble } from "../shell/trouble.tsx";
import { Loading, ProblemMessage } from "../ui/message.tsx";

const PAGES = import.meta.glob<string>("../../docs/{language,boards,looks,own-genre}.md", { import: "default" });

const TITLES: Record<string, string> = {
  language: "The language",
  boards: "Boards",
  looks: "Looks",
  "own-genre": "Invent a genre",
};

export const guideHref = (name: string) => hrefOf(["program", "guide", name]);

/** A link to another of these pages goes there. One to the rest of the manual keeps only its words. */
const linked = (html: string) =>
  html.replace(/<a href="([^"]*)">(.*?)<\/a>/gs, (whole, href: string, words: string) => {
    const name = /^([\w-]+)\.md/.exec(href)?.[1] ?? "";
    if (Object.hasOwn(TITLES, name)) return `<a href="${guideHref(name)}">${words}</a>`;
    return href.startsWith("https:") ? whole : words;
  });

export function Guide({ path: [first, name = "language"] }: { path: string[] }) {
  const isPage = first === "guide" && Object.hasOwn(TITLES, name);
  usePageTitle(isPage ? TITLES[name] : "");
  const { value, fresh, problem } = useDerived(
    async () => (isPage ? linked(await PAGES[`../../docs/${name}.md`]()) : ""),
    [name],
  );
  if (!isPage) return <Trouble title="There is no such page" />;
  return (
    <div class="guide stack">
      <nav class="row" aria-label="Language guide">
        {Object.entries(TITLES).map(([page, title]) => (
          <a key={page} href={guideHref(page)} aria-current={page === name ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <ProblemMessage problem={problem} />
      {fresh && value ? <article dangerouslySetInnerHTML={{ __html: value }} /> : !problem && <Loading />}
    </div>
  );
}
