const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** Strokes on a 24 by 24 square. */
const PATHS = {
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  close: "M6 6l12 12M18 6 6 18",
  tick: "m4 13 5 5L20 7",
  plus: "M12 5v14M5 12h14",
  play: "M7 4v16l13-8z",
  stop: "M6 6h12v12H6z",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  erase: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
  hint: "M9 18h6m-5 3h4M9 15c-1-2-3-3-3-6a6 6 0 0 1 12 0c0 3-2 4-3 6z",
  code: "m8 7-5 5 5 5m8-10 5 5-5 5",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  link: "M10 14a4 4 0 0 0 6 0l4-4a4.2 4.2 0 0 0-6-6l-1 1m1 5a4 4 0 0 0-6 0l-4 4a4.2 4.2 0 0 0 6 6l1-1",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  zoomIn: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L21 21M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L21 21M8 10.5h5",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5",
  info: `${CIRCLE}M12 11v5m0-8.5v.1`,
  good: `${CIRCLE}M8 12.5l3 3 5-6`,
  bad: `${CIRCLE}M9 9l6 6m0-6-6 6`,
  warn: "M12 3 2 20h20zm0 7v4m0 3v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
