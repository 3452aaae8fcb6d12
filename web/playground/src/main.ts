// Holds the state, and keeps the page in step with it.
import type { Showing, Translation } from "./compiler/protocol.ts";
import { messageOf } from "./errors.ts";
import { EXAMPLES } from "./examples.ts";
import { linkTo, recall, remember, rememberAsNew } from "./page/address.ts";
import { startCompiler } from "./page/compiler.ts";
import { Controls } from "./page/controls.ts";
import { find } from "./page/dom.ts";
import { Editor } from "./page/editor.ts";
import { onDrop, readShader } from "./page/files.ts";
import { attempt, dismissAlert, showToast } from "./page/messages.ts";
import { Output } from "./page/output.ts";
import { Pictures } from "./page/pictures.ts";
import { showProblems } from "./page/problems.ts";
import { run, stopRunning } from "./page/runs.ts";
import { startTheme } from "./page/theme.ts";
import { type Draft, type State, toState } from "./state.ts";

const SHORTCUTS = new Map([["o", "open"], ["s", "save"]]);
const [FIRST_EXAMPLE] = Object.values(EXAMPLES);

const panes = find("panes", HTMLElement);
const resultPane = find("result-pane", HTMLElement);
const examples = find("examples", HTMLSelectElement);
const fileField = find("file", HTMLInputElement);

let state = startingState(FIRST_EXAMPLE);

const translator = startCompiler<Translation>();
const source: Editor = new Editor("source", "Source", {
  onEdit: (text) => change({ source: text }),
  onMove: () => output.followSource(),
});
const inputs = new Editor("inputs", "Inputs", { onEdit: (text) => change({ inputs: text }) });
const output = new Output(source);
const controls = new Controls(() => state, change);
const pictures = new Pictures((pausedAt) => remember((state = { ...state, pausedAt })));

function startingState(draft: Draft): State {
  return toState({ pausedAt: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : null, ...draft });
}

function change(changes: Partial<State>): void {
  state = { ...state, ...changes };
  remember(state);
  // The example is no longer as it came, and choosing it again restores it.
  examples.value = "";
  if (changes.target) output.clear();
  void refresh();
}

function open(opened: State): void {
  state = opened;
  examples.value = Object.keys(EXAMPLES).find((title) => EXAMPLES[title].source === state.source) ?? "";
  const isBinary = state.language === "spirv";
  source.open(isBinary ? "" : state.source, { readOnly: isBinary });
  inputs.open(state.inputs, { readOnly: false });
  find("inputs-field", HTMLDetailsElement).open = state.inputs !== "{}";
  output.clear();
  controls.open();
  present({ kind: "nothing", reason: "" });
  pictures.setClock(state.pausedAt);
  void refresh();
}

function openAsNew(draft: Draft): void {
  const opened = startingState(draft);
  dismissAlert();
  rememberAsNew(opened);
  open(opened);
}

function present(showing: Showing): void {
  pictures.setScene(showing.kind === "draw" ? showing.scene : undefined);
  find("vertices-field", HTMLElement).hidden = showing.kind !== "draw" || !showing.hasVertexStage;
  find("result-note", HTMLElement).textContent = showing.kind === "nothing" ? showing.reason : "";
  if (showing.kind !== "run") stopRunning();
}

function translate(asked: State): Promise<Translation | undefined> {
  return translator.ask({ translate: asked }).catch((error) => ({
    problems: [{ severity: "error", message: messageOf(error), notes: [] }],
    conditions: [],
  }));
}

let refreshes = 0;

async function refresh(): Promise<void> {
  const mine = ++refreshes;
  panes.ariaBusy = "true";
  controls.update();
  const translation = await translate(state);
  if (!translation) return;

  const { problems, conditions, disassembly, module } = translation;
  if (disassembly !== undefined) source.show(disassembly);
  showProblems(source, problems);
  // Source that does not parse tests none, and its controls stay while it is typed.
  if (module || conditions.length > 0) controls.showConditions(conditions);
  if (module?.listing) output.show(module.listing);
  else output.showRefusal();
  resultPane.classList.toggle("stale", !module);
  if (module) {
    controls.showModule(module.entryPoints, module.overrides);
    present(module.showing);
  }
  if (module?.showing.kind === "run") {
    const { name, language, trueConditions, overrides, dispatch } = state;
    const { entryPoint } = module.showing;
    const settings = { name, language, trueConditions, overrides, dispatch, entryPoint };
    const found = await run({ ...settings, source: state.source, inputs: state.inputs });
    if (mine !== refreshes) return;
    showProblems(source, [...problems, ...found]);
  }
  panes.ariaBusy = "false";
}

function openFiles(files: File[]): void {
  if (files.length === 0) return;
  void attempt(`${files.map(({ name }) => name).join(", ")} did not open`, async () => {
    if (files.length > 1) throw new Error("the playground takes one file at a time");
    const { target, versions } = state;
    openAsNew({ ...(await readShader(files[0])), target, versions });
  });
}

async function editAsWgsl(): Promise<void> {
  const binary = state;
  // Overrides stay overrides, and every entry point is kept.
  const translation = await translate({ ...binary, target: "wgsl", versions: {}, entryPoint: null, overrides: [] });
  if (!translation) return;
  const file = translation.module?.listing?.files[0];
  if (typeof file?.content === "string") {
    openAsNew({ ...binary, name: file.name, language: "wgsl", source: file.content });
  } else {
    void refresh();
    throw new Error(translation.problems.find(({ severity }) => severity === "error")?.message);
  }
}

/** A broken link leaves the page as it was. */
function followAddress(): Promise<void> {
  return attempt("The link did not open", async () => {
    open((await recall()) ?? startingState(FIRST_EXAMPLE));
    dismissAlert();
  });
}

examples.append(...Object.keys(EXAMPLES).map((title) => new Option(title)));
examples.onchange = () => openAsNew(EXAMPLES[examples.value]);
find("open", HTMLButtonElement).onclick = () => fileField.click();
fileField.onchange = () => {
  openFiles([...(fileField.files ?? [])]);
  // So that the same file can be chosen again.
  fileField.value = "";
};
onDrop(openFiles);
find("edit-as-wgsl", HTMLButtonElement).onclick = () => attempt("WGSL cannot say this shader", editAsWgsl);
find("share", HTMLButtonElement).onclick = () =>
  attempt("No link was copied", async () => {
    // Safari allows a copy only if it starts within the click.
    const link = linkTo(state);
    const text = link.then((address) => new Blob([address], { type: "text/plain" }));
    await Promise.all([link, navigator.clipboard.write([new ClipboardItem({ "text/plain": text })])]);
    showToast("Copied the link");
  });
addEventListener("keydown", (event) => {
  const button = SHORTCUTS.get(event.key.toLowerCase());
  if (!button || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
  event.preventDefault();
  find(button, HTMLButtonElement).click();
});
addEventListener("popstate", followAddress);

// If the link is broken, nothing has been opened.
void followAddress().then(() => refreshes === 0 && open(state));
startTheme();
