import type { ComponentChildren } from "preact";
import type { Part, Scene, Table } from "../engine/core.ts";
import { BoardView } from "./scene-grid.tsx";

/** Scrolls sideways if it must, by keyboard too. */
function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be able to take the focus
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

function TableView({ table: { caption, header, rows } }: { table: Table }) {
  return (
    <Scroller label={caption ?? "Table"}>
      <table>
        {header && (
          <thead>
            <tr>{header.map((text, at) => (text ? <th key={at}>{text}</th> : <td key={at} />))}</tr>
          </thead>
        )}
        <tbody>
          {rows.map((row, at) => (
            <tr key={at}>
              {row.map(({ text, marked }, column) => (
                <td key={column} class={marked ? "marked" : undefined}>
                  {text}
                  {marked && <span class="visually-hidden"> (in doubt)</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function PartView({ part }: { part: Part }) {
  if (part.type === "lines") {
    return (
      <div class="scene-lines">
        {part.caption && <p class="scene-caption">{part.caption}</p>}
        {part.lines.map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
    );
  }
  return (
    <figure>
      {part.caption && <figcaption>{part.caption}</figcaption>}
      {part.type === "board" ? <BoardView board={part} /> : <TableView table={part} />}
    </figure>
  );
}

/** What a kit drew, in the page's own theme. The title is left to the caller. */
export function SceneView({ scene }: { scene: Scene }) {
  return (
    <div class="scene stack">
      {scene.parts.map((part, at) => (
        <PartView key={at} part={part} />
      ))}
    </div>
  );
}
