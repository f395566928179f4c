import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/controls.tsx";

const KEY = "cluewright.theme.1";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function chosenTheme(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Follows the system until the user chooses otherwise. */
function applyTheme(chosen = chosenTheme()): boolean {
  const isDark = chosen === "dark" || (chosen !== "light" && systemIsDark.matches);
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  return isDark;
}

export function ThemeSwitch() {
  const [isDark, setDark] = useState(() => applyTheme());
  useEffect(() => {
    const follow = () => setDark(applyTheme());
    systemIsDark.addEventListener("change", follow);
    return () => systemIsDark.removeEventListener("change", follow);
  }, []);
  function flip(): void {
    const theme = isDark ? "light" : "dark";
    setDark(applyTheme(theme));
    try {
      if (isDark === systemIsDark.matches) localStorage.setItem(KEY, theme);
      else localStorage.removeItem(KEY);
    } catch {
      // The choice then lasts for this visit.
    }
  }
  const label = `Switch to the ${isDark ? "light" : "dark"} theme`;
  return <Button look="quiet" icon={isDark ? "sun" : "moon"} label={label} onClick={flip} />;
}
