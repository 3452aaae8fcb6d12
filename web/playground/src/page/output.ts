// The output, and the lines that it shares with the source.
import type { Listing } from "../compiler/protocol.ts";
import { find } from "./dom.ts";
import { Editor } from "./editor.ts";
import { download } from "./files.ts";
import { attempt, showToast } from "./messages.ts";

const pane = find("output-pane", HTMLElement);
const note = find("output-note", HTMLElement);
const copyButton = find("copy", HTMLButtonElement);
const saveButton = find("save", HTMLButtonElement);

export class Output {
  readonly #source: Editor;
  readonly #editor = new Editor("output", "Output", { onMove: () => this.#followOutput() });
  /** Absent while what is shown is not of the present source. */
  #listing?: Listing;

  constructor(source: Editor) {
    this.#source = source;
    copyButton.onclick = () =>
      attempt("The output was not copied", async () => {
        await navigator.clipboard.writeText(this.#editor.text);
        showToast("Copied the output");
      });
    saveButton.onclick = () => this.#listing?.files.forEach(({ name, content }) => download(name, content));
  }

  clear(): void {
    this.#editor.open("", { readOnly: true });
    this.#set(undefined, "");
  }

  show(listing: Listing): void {
    this.#editor.show(listing.text);
    this.#set(listing, listing.origins ? "" : "This output has no lines marked with their source.");
  }

  /** The last good output stays, dimmed, so that it does not flicker while a line is being typed. */
  showRefusal(): void {
    const isEmpty = this.#editor.text === "";
    this.#set(undefined, isEmpty ? "There is no output: see the problems." : "Out of date: see the problems.");
  }

  followSource(): void {
    const [first] = this.#highlight(this.#source.cursorLine);
    if (first) this.#editor.reveal(first);
  }

  #set(listing: Listing | undefined, text: string): void {
    this.#listing = listing;
    copyButton.disabled = saveButton.disabled = !listing;
    pane.classList.toggle("stale", !listing);
    note.textContent = text;
    this.followSource();
  }

  #followOutput(): void {
    const line = this.#listing?.origins?.[this.#editor.cursorLine - 1] ?? 0;
    if (this.#highlight(line).length > 0) this.#source.reveal(line);
  }

  /** Gives the lines of the output that came from `sourceLine`. */
  #highlight(sourceLine: number): number[] {
    const origins = this.#listing?.origins ?? [];
    const lines = origins.flatMap((origin, i) => (origin !== 0 && origin === sourceLine ? [i + 1] : []));
    this.#editor.highlight(lines);
    this.#source.highlight(lines.length > 0 ? [sourceLine] : []);
    return lines;
  }
}
