// Routes live in the fragment, so any static host can serve the studio from any folder.
import { useEffect, useState } from "preact/hooks";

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
