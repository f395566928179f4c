// The catalogue of built-in genres, made from their rules files.
import { PuzzleError } from "../../base/errors.ts";
import type { Genre } from "../../board/genre.ts";
import type { Listed } from "../kit.ts";
import { builtInChoice } from "./choice.ts";
import { PUZZLINK_FORMATS } from "./links/puzzlink-formats.ts";
import { TATHAM_FORMATS } from "./links/tatham-formats.ts";
import { GENRE_NAMES } from "./names.ts";
import { genreOf, sourceOf } from "./rules.ts";
import { FORMATS } from "./write.ts";

function formatsOf(name: string): string[] {
  const isOwn = ({ genre }: { genre: string }) => genre === name;
  const written = FORMATS.filter((format) => format !== "puzzlink" || PUZZLINK_FORMATS.some(isOwn));
  return [...written, ...TATHAM_FORMATS.filter(isOwn).map(({ game }) => `Tatham's ${game}`)];
}

export const builtInGenres = (): Genre[] => GENRE_NAMES.map((genre) => genreOf({ genre }));

function entryOf(name: string): Listed {
  const formats = formatsOf(name);
  const { title, aliases, presets, rules, size, options } = genreOf({ genre: name });
  const presetNames = presets.map((preset) => preset.name);
  const others = [...aliases, ...presetNames];
  const settings = Object.entries(options).map(([option, value]) => `${option} = ${[value].flat().join(" ")}`);
  const lines = [
    others.length > 0 ? `${name} (also ${others.join(", ")})` : name,
    rules,
    ...(settings.length > 0 ? [`Options: ${settings.join(", ")}`] : []),
    `Formats: ${formats.join(", ")}`,
  ];
  const fields = { name, aliases: others, rules, title, presets: presetNames, size, options, formats };
  return { fields, text: lines.join("\n  ") };
}

export function listGenres(name: string | undefined, wantsSource: boolean): Listed[] {
  const names = name === undefined ? GENRE_NAMES : [builtInChoice(name).genre];
  if (!wantsSource) return names.map(entryOf);
  if (name === undefined) {
    throw new PuzzleError("--to prints one genre's rules file", { fix: "cluewright genres slitherlink --to snt" });
  }
  const source = sourceOf({ genre: names[0] });
  return [{ fields: { ...entryOf(names[0]).fields, source }, text: source.trimEnd() }];
}
