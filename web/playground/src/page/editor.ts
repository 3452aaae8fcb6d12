// CodeMirror, behind the few things that the page asks of it.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { find } from "./dom.ts";
import { shaderLanguage } from "./highlighting.ts";

const CHOSEN_LINE = Decoration.line({ class: "chosen" });
const choose = StateEffect.define<DecorationSet>();
const chosenLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, change) =>
    change.effects.find((effect) => effect.is(choose))?.value ?? lines.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

interface Listeners {
  onEdit?: (text: string) => void;
  onMove?: () => void;
}

export class Editor {
  readonly #view: EditorView;
  readonly #label: string;
  readonly #listeners: Listeners;

  constructor(id: string, label: string, listeners: Listeners) {
    this.#view = new EditorView({ parent: find(id, HTMLElement) });
    this.#label = label;
    this.#listeners = listeners;
    this.open("", { readOnly: true });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** From 1. */
  get cursorLine(): number {
    const { doc, selection } = this.#view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** As "line:column". */
  placeOf(offset: number): string {
    const { number, text, from } = this.#view.state.doc.lineAt(offset);
    return `${number}:${[...text.slice(0, offset - from)].length + 1}`;
  }

  /** Starts on another document, with nothing to undo. */
  open(text: string, { readOnly }: { readOnly: boolean }): void {
    const extensions = [
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({ "aria-label": this.#label, inputmode: readOnly ? "none" : "text" }),
      // The page opens a dropped file; CodeMirror would insert it.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged && !readOnly) this.#listeners.onEdit?.(this.text);
        if (selectionSet) this.#listeners.onMove?.();
      }),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      history(),
      lineNumbers(),
      bracketMatching(),
      shaderLanguage,
      syntaxHighlighting(classHighlighter),
      chosenLines,
    ];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** Changes the text, and stays scrolled as far as it was. */
  show(text: string): void {
    if (text === this.text) return;
    const { scrollDOM, state } = this.#view;
    const { scrollLeft, scrollTop } = scrollDOM;
    this.#view.dispatch({
      changes: { from: 0, to: state.doc.length, insert: text },
      effects: choose.of(Decoration.none),
    });
    scrollDOM.scrollTo(scrollLeft, scrollTop);
  }

  /** `lines` ascend from 1. */
  highlight(lines: number[]): void {
    const { doc } = this.#view.state;
    const marks = lines.filter((line) => line <= doc.lines).map((line) => CHOSEN_LINE.range(doc.line(line).from));
    this.#view.dispatch({ effects: choose.of(Decoration.set(marks)) });
  }

  /** Scrolls only the editor. On a phone, scrolling the page would hide what is being typed. */
  reveal(line: number): void {
    const { scrollDOM, state } = this.#view;
    if (line > state.doc.lines) return;
    const { top, height } = this.#view.lineBlockAt(state.doc.line(line).from);
    const below = top - scrollDOM.scrollTop;
    if (below < 0 || below + 2 * height > scrollDOM.clientHeight) {
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
    }
  }

  mark(diagnostics: Diagnostic[]): void {
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  select(from: number, to: number): void {
    const { length } = this.#view.state.doc;
    const selection = { anchor: Math.min(to, length), head: Math.min(from, length) };
    this.#view.dispatch({ selection, scrollIntoView: true });
    this.#view.focus();
  }
}
