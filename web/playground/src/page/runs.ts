// Runs of a compute shader, and the buffers that they leave.
import type { Problem, RunReport, RunRequest } from "../compiler/protocol.ts";
import { messageOf } from "../errors.ts";
import { startCompiler } from "./compiler.ts";
import { find, make } from "./dom.ts";

const panel = find("running", HTMLElement);
const status = find("run-status", HTMLElement);
const buffers = find("buffers", HTMLElement);
const runner = startCompiler<RunReport>();

/** Choosing another target does not start the run again. */
let latest: { key: string; problems: Promise<Problem[]> } | undefined;

function show({ finished, problems, resources }: RunReport): Problem[] {
  const hasErrors = problems.some(({ severity }) => severity === "error");
  status.textContent = !finished ? "The run failed" : hasErrors ? "Ran, with errors" : "Ran with no errors";
  panel.classList.remove("stale");
  // A region that scrolls must take focus, for the keyboard's sake.
  buffers.replaceChildren(
    ...resources.flatMap(([name, contents]) => [make("dt", {}, name), make("dd", { tabIndex: 0 }, contents)]),
  );
  return problems;
}

function failure(error: unknown): RunReport {
  return { finished: false, problems: [{ severity: "error", message: messageOf(error), notes: [] }], resources: [] };
}

export function run(request: RunRequest): Promise<Problem[]> {
  const key = JSON.stringify(request);
  if (latest?.key === key) return latest.problems;
  panel.hidden = false;
  panel.classList.add("stale");
  status.textContent = "Running…";
  const report = runner.ask({ run: request }).catch(failure);
  latest = { key, problems: report.then((given) => (given ? show(given) : [])) };
  return latest.problems;
}

export function stopRunning(): void {
  runner.cancel();
  latest = undefined;
  panel.hidden = true;
  buffers.replaceChildren();
}
