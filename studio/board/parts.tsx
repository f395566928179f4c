import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../src/board/place.ts";
import { Button, Field } from "../ui/controls.tsx";
import { clamp } from "./cells.ts";
import "./board.css";

const ZOOM_STEP = 1.4;

/** A zoom of 1 shows the whole board. */
export function ZoomButtons({ zoom, most, onZoom }: { zoom: number; most: number; onZoom(zoom: number): void }) {
  const by = (factor: number) => () => onZoom(zoom * factor < 1.1 ? 1 : Math.min(most, zoom * factor));
  return (
    <>
      <Button icon="zoomOut" label="Zoom out" disabled={zoom <= 1} onClick={by(1 / ZOOM_STEP)} />
      <Button icon="zoomIn" label="Zoom in" disabled={zoom >= most} onClick={by(ZOOM_STEP)} />
    </>
  );
}

/** When `news` changes, scrolls a zoomed board to what the first of these selectors finds in it. */
export function useReveal(news: unknown, selectors: readonly string[]): void {
  useLayoutEffect(() => {
    const frame = document.querySelector(".board-window.zoomed");
    const target = selectors.map((selector) => frame?.querySelector(selector)).find(Boolean);
    if (!news || !frame || !target) return;
    const [outer, inner] = [frame, target].map((element) => element.getBoundingClientRect());
    frame.scrollBy(
      (inner.left + inner.right - outer.left - outer.right) / 2,
      (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
    );
  }, [news]);
}

export function KeyHelp({ keys }: { keys: readonly (readonly [keys: string, effect: string])[] }) {
  return (
    <details class="small">
      <summary>Keys</summary>
      <dl class="key-help">
        {[...keys, ["Ctrl+Z, Ctrl+Y", "Undo, redo"]].map(([names, effect]) => (
          <div key={names}>
            <dt>
              <kbd>{names}</kbd>
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** Said by a screen reader whenever it changes. */
export function Spoken({ children }: { children: ComponentChildren }) {
  return (
    <p class="visually-hidden spoken" aria-live="polite" aria-atomic="true">
      {children}
    </p>
  );
}

interface NumberProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

/** Reports a whole number within its limits, once the typing is over. */
export function NumberField({ label, value, least, most, onChange }: NumberProps) {
  const input = useRef<HTMLInputElement>(null);
  // Set only when it changes, so that drawing the screen again does not wipe what is half typed.
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = value;
  }, [value]);
  function take(field: HTMLInputElement): void {
    const typed = Number.isNaN(field.valueAsNumber) ? value : clamp(Math.round(field.valueAsNumber), least, most);
    field.valueAsNumber = typed;
    if (typed !== value) onChange(typed);
  }
  return (
    <Field label={label}>
      <input type="number" min={least} max={most} ref={input} onChange={(event) => take(event.currentTarget)} />
    </Field>
  );
}

export function SizeFields(props: { size: Size; least: number; most: number; onChange(size: Size): void }) {
  const { size, onChange, ...limits } = props;
  const { width, height } = size;
  return (
    <div class="fields">
      <NumberField label="Width" value={width} {...limits} onChange={(width) => onChange({ width, height })} />
      <NumberField label="Height" value={height} {...limits} onChange={(height) => onChange({ width, height })} />
    </div>
  );
}
