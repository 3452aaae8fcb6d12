// The list of problems, and their marks in the source.
import type { Diagnostic } from "@codemirror/lint";
import type { Problem, Remark } from "../compiler/protocol.ts";
import { find, make } from "./dom.ts";
import type { Editor } from "./editor.ts";

function marksFor({ severity, message, span, notes }: Problem): Diagnostic[] {
  const whole = [message, ...notes.map((note) => `note: ${note.message}`)].join("\n");
  return [
    ...(span ? [{ ...span, severity, message: whole }] : []),
    ...notes.flatMap((note): Diagnostic[] =>
      note.span ? [{ ...note.span, severity: "info", message: `note: ${note.message}` }] : [],
    ),
  ];
}

function itemFor(editor: Editor, kind: string, { message, span }: Remark): HTMLElement {
  const item = make("li", { className: kind }, make("b", {}, `${kind}: `), message);
  if (span) {
    const onclick = () => editor.select(span.from, span.to);
    item.prepend(make("button", { onclick, title: "Show in the source" }, editor.placeOf(span.from)));
  }
  return item;
}

function summaryOf(problems: Problem[]): string {
  const counts = ["error", "warning", "info"].flatMap((severity) => {
    const { length } = problems.filter((problem) => problem.severity === severity);
    const noun = severity === "info" ? "remark" : severity;
    return length === 0 ? [] : [`${length} ${noun}${length === 1 ? "" : "s"}`];
  });
  return counts.join(", ") || "No problems";
}

export function showProblems(editor: Editor, all: Problem[]): void {
  // A run reads the source too, and repeats its warnings.
  const problems = [...new Map(all.map((problem) => [JSON.stringify(problem), problem])).values()];
  editor.mark(problems.flatMap(marksFor));
  find("problem-count", HTMLElement).textContent = summaryOf(problems);
  find("problems", HTMLElement).replaceChildren(
    ...problems.map((problem) => {
      const item = itemFor(editor, problem.severity, problem);
      item.append(make("ul", {}, ...problem.notes.map((note) => itemFor(editor, "note", note))));
      return item;
    }),
  );
}
