// The controls that stand for parts of the state.
import { CHECKS, type Check, TARGETS, type Target, versionOf } from "../choices.ts";
import type { EntryPoint, Override } from "../compiler/protocol.ts";
import type { State } from "../state.ts";
import { fill, find, make } from "./dom.ts";

const language = find("language", HTMLSelectElement);
const version = find("version", HTMLSelectElement);
const entryPoint = find("entry-point", HTMLSelectElement);
const checks = find("checks", HTMLDetailsElement);
const vertices = find("vertices", HTMLInputElement);
const dispatch = ["x", "y", "z"].map((axis) => find(`dispatch-${axis}`, HTMLInputElement));

function toggled<T>(list: T[], item: T, isIn: boolean): T[] {
  return [...list.filter((other) => other !== item), ...(isIn ? [item] : [])];
}

function checkbox(label: string, checked: boolean, onToggle: (checked: boolean) => void): HTMLElement {
  const box = make("input", { type: "checkbox", checked, onchange: () => onToggle(box.checked) });
  return make("label", {}, box, label);
}

export class Controls {
  readonly #state: () => State;
  readonly #change: (changes: Partial<State>) => void;
  /** Counts the states that were opened. Each gets new controls. */
  #opened = 0;

  constructor(state: () => State, change: (changes: Partial<State>) => void) {
    this.#state = state;
    this.#change = change;
    language.onchange = () => change({ language: language.value as State["language"] });
    version.onchange = () => change({ versions: { ...state().versions, [state().target]: version.value } });
    entryPoint.onchange = () => change({ entryPoint: JSON.parse(entryPoint.value) });
    vertices.oninput = () => vertices.validity.valid && change({ vertexCount: vertices.valueAsNumber });
    dispatch.forEach((field, axis) => {
      field.oninput = () =>
        field.validity.valid &&
        change({ dispatch: state().dispatch.with(axis, field.valueAsNumber) as State["dispatch"] });
    });
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, (event) => (checks.open &&= event.composedPath().includes(checks)));
    }
    checks.onkeydown = ({ key }) => {
      if (key !== "Escape") return;
      checks.open = false;
      find("checks-summary", HTMLElement).focus();
    };
  }

  /** Starts on another state, whose module is not known yet. */
  open(): void {
    const state = this.#state();
    ++this.#opened;
    find("source-name", HTMLElement).textContent = state.name;
    language.value = state.language;
    language.hidden = state.language === "spirv";
    find("edit-as-wgsl", HTMLElement).hidden = !language.hidden;
    vertices.valueAsNumber = state.vertexCount;
    dispatch.forEach((field, axis) => (field.valueAsNumber = state.dispatch[axis]));
    fill(find("targets", HTMLElement), this.#opened, () =>
      (Object.keys(TARGETS) as Target[]).map((target) => {
        const onchange = () => this.#change({ target });
        const radio = make("input", { type: "radio", name: "target", checked: target === state.target, onchange });
        return make("label", {}, radio, TARGETS[target].label);
      }),
    );
    fill(find("check-list", HTMLElement), this.#opened, () =>
      (Object.keys(CHECKS) as Check[]).map((check) =>
        checkbox(CHECKS[check], !state.skippedChecks.includes(check), (isOn) =>
          this.#change({ skippedChecks: toggled(this.#state().skippedChecks, check, !isOn) }),
        ),
      ),
    );
    this.showModule(state.entryPoint ? [state.entryPoint] : [], []);
    this.showConditions([]);
  }

  /** Shows what follows from the other controls. */
  update(): void {
    const state = this.#state();
    const versions = Object.entries(TARGETS[state.target].versions);
    find("version-field", HTMLElement).hidden = versions.length === 0;
    fill(version, state.target, () => versions.map(([value, { label }]) => new Option(label, value)));
    version.value = versionOf(state.target, state.versions);
    find("version-label", HTMLElement).textContent = TARGETS[state.target].versionsLabel ?? "Version";
    const { length } = state.skippedChecks;
    find("checks-summary", HTMLElement).textContent = length === 0 ? "Checks: all on" : `Checks: ${length} off`;
    checks.classList.toggle("reduced", length > 0);
  }

  showModule(entryPoints: EntryPoint[], overrides: Override[]): void {
    const valueOf = (entry: EntryPoint | null) => JSON.stringify(entry && { name: entry.name, stage: entry.stage });
    fill(entryPoint, entryPoints, () => [
      new Option("All", valueOf(null)),
      ...entryPoints.map((entry) => new Option(`${entry.name} (${entry.stage})`, valueOf(entry))),
    ]);
    entryPoint.value = valueOf(this.#state().entryPoint);
    // The chosen one is gone from the source, so all are translated.
    if (entryPoint.selectedIndex < 0) entryPoint.selectedIndex = 0;
    fill(find("overrides", HTMLElement), [this.#opened, overrides], () =>
      overrides.map((override) => make("label", {}, override.name, this.#overrideField(override))),
    );
  }

  showConditions(names: string[]): void {
    fill(find("conditions", HTMLElement), [this.#opened, names], () =>
      names.map((name) =>
        checkbox(name, this.#state().trueConditions.includes(name), (isTrue) =>
          this.#change({ trueConditions: toggled(this.#state().trueConditions, name, isTrue) }),
        ),
      ),
    );
  }

  #overrideField({ key, type, placeholder }: Override): HTMLElement {
    const field =
      type === "bool"
        ? make("select", {}, new Option(`(${placeholder})`, ""), new Option("true", "1"), new Option("false", "0"))
        : make("input", { type: "number", step: type.startsWith("f") ? "any" : "1", placeholder });
    field.value = `${new Map(this.#state().overrides).get(key) ?? ""}`;
    field.oninput = () => {
      const overrides = this.#state().overrides.filter(([other]) => other !== key);
      if (field.value !== "") overrides.push([key, Number(field.value)]);
      this.#change({ overrides });
    };
    return field;
  }
}
