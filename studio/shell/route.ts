// Routes live in the fragment, so any static host can serve the studio from any folder.
import { useEffect, useState } from "preact/hooks";

/** This is one puzzle's own page, made by Download or `--out`, and there is no studio around it. */
export const IS_PAGE = import.meta.env.MODE === "page";

export const currentPath = () => location.hash.replace(/^#\/?/, "").split("/").filter(Boolean);

export const hrefOf = (path: readonly string[]) => `#/${path.join("/")}`;

export function go(path: readonly string[], { replace = false } = {}): void {
  if (replace) location.replace(hrefOf(path));
  else location.assign(hrefOf(path));
}

export function useRoute(): string[] {
  const [path, setPath] = useState(currentPath);
  useEffect(() => {
    const follow = () => setPath(currentPath());
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return path;
}

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Cluewright` : "Cluewright studio";
  }, [title]);
}
