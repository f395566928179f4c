import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Span } from "../../src/kits/program/door.ts";
import type { Diagnosis } from "../engine/compile.ts";
import type { Problem } from "../engine/core.ts";
import { JournalContext } from "../shell/use-work.ts";
import { problemText } from "../ui/message.tsx";
import { deltaOf } from "../work/delta.ts";
import { language } from "./language.ts";

/** Rules to point at in the source. */
export interface Spotlight {
  look: "clash" | "step";
  spans: readonly Span[];
}

interface Props {
  text: string;
  /** Of this very text, or undefined while that is awaited. */
  diagnosis?: Diagnosis;
  spotlight?: Spotlight;
  onChange(text: string): void;
  onRun(): void;
}

function offsetOf(doc: Text, line = 1, column = 1): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(from + column - 1, to);
}

const setSpots = StateEffect.define<DecorationSet>();

const spots = StateField.define({
  create: () => Decoration.none,
  update: (marks, change) => change.effects.find((effect) => effect.is(setSpots))?.value ?? marks.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

function pointAt(view: EditorView, { look, spans }: Spotlight): void {
  const { doc } = view.state;
  const places = spans.map(({ line, column, endLine, endColumn }) => ({
    from: offsetOf(doc, line, column),
    to: offsetOf(doc, endLine ?? line, endColumn ?? Number.POSITIVE_INFINITY),
  }));
  // A rule in a loop has one place for many labels.
  const distinct = [...new Map(places.map((place) => [place.from, place])).values()].filter(
    ({ from, to }) => to > from,
  );
  const mark = Decoration.mark({ class: `spot-${look}` });
  view.dispatch({
    effects: setSpots.of(
      Decoration.set(
        distinct.map(({ from, to }) => mark.range(from, to)),
        true,
      ),
    ),
  });
  if (distinct.length === 0) return;
  // Only the editor scrolls: on a phone, scrolling the page would take the step's own buttons out of view.
  const { top } = view.lineBlockAt(distinct[0].from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || top > scrollTop + clientHeight * 0.8) view.scrollDOM.scrollTop = top - clientHeight / 3;
}

/** A problem with a file's name is about a param or the known values, not about the source. */
function diagnosticsOf(doc: Text, problems: Problem[], severity: Diagnostic["severity"]): Diagnostic[] {
  return problems.flatMap((problem) => {
    if (problem.line === undefined || problem.file !== undefined) return [];
    const from = offsetOf(doc, problem.line, problem.column);
    const to = Math.min(from + (problem.length ?? 1), doc.lineAt(from).to);
    return { from, to, severity, message: problemText({ ...problem, line: undefined }) };
  });
}

export function Editor(props: Props) {
  const { text, diagnosis, spotlight } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | undefined>(undefined);
  const { undo, redo } = useContext(JournalContext);
  const latest = useRef({ ...props, undo, redo });
  latest.current = { ...props, undo, redo };

  useLayoutEffect(() => {
    const doing = (action: "onRun" | "undo" | "redo") => () => {
      latest.current[action]();
      return true;
    };
    // The work's own history serves, since an editor's would end with the page.
    const [undo, redo] = [doing("undo"), doing("redo")];
    // Tab is left alone, so that the keyboard can always leave the editor.
    const keys = [
      { key: "Mod-Enter", run: doing("onRun") },
      { key: "Mod-z", run: undo, shift: redo },
      { key: "Mod-y", run: redo },
      closeBracketsKeymap,
      defaultKeymap,
      searchKeymap,
      lintKeymap,
    ];
    const view = new EditorView({
      doc: text,
      parent: parent.current ?? undefined,
      extensions: [
        [lineNumbers(), bracketMatching(), closeBrackets(), EditorView.lineWrapping, language, spots],
        keymap.of(keys.flat()),
        EditorView.domEventHandlers({
          beforeinput: ({ inputType }) =>
            inputType === "historyUndo" ? undo() : inputType === "historyRedo" && redo(),
        }),
        EditorView.contentAttributes.of({ "aria-label": "Program", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== latest.current.text) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    const change = view && deltaOf(view.state.doc.toString(), text);
    // Only what differs is replaced, and the cursor goes there only while the editor is in use.
    if (view && change && "at" in change && change.at !== undefined) {
      const insert = String(change.to);
      view.dispatch({
        changes: { from: change.at, to: change.at + String(change.from).length, insert },
        ...(view.hasFocus && {
          selection: { anchor: change.at + view.state.toText(insert).length },
          scrollIntoView: true,
        }),
      });
    }
  }, [text]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !diagnosis) return;
    const { doc } = view.state;
    const found = [
      ...diagnosticsOf(doc, diagnosis.errors, "error"),
      ...diagnosticsOf(doc, diagnosis.warnings, "warning"),
    ];
    view.dispatch(setDiagnostics(view.state, found));
  }, [diagnosis]);

  useLayoutEffect(() => {
    if (editor.current) pointAt(editor.current, spotlight ?? { look: "step", spans: [] });
  }, [spotlight]);

  return <div class="editor" ref={parent} />;
}
