// Keeps the state in the address and the history, so that reloading or going back loses nothing.
import { type State, toState } from "../state.ts";
import { fromFragment, toFragment } from "./link.ts";

// Browsers limit how often the history may change.
const REST_MS = 300;

let timer: ReturnType<typeof setTimeout> | undefined;
let unsaved: State | undefined;
/** Counts changes, so that a slow one does not overwrite a later one. */
let revision = 0;

function addressWith(fragment: string): string {
  return Object.assign(new URL(location.href), { hash: fragment }).href;
}

export async function linkTo(state: State): Promise<string> {
  const fragment = await toFragment(state);
  if (fragment === undefined) throw new Error("the shader is too large for a link");
  return addressWith(fragment);
}

// The history's own entry comes first: it takes any size, and takes it at once.
async function flush(): Promise<void> {
  const state = unsaved;
  const saved = revision;
  if (!state) return;
  unsaved = undefined;
  history.replaceState(state, "");
  const fragment = await toFragment(state);
  if (saved === revision) history.replaceState(state, "", addressWith(fragment ?? ""));
}

function dropUnsaved(): void {
  clearTimeout(timer);
  unsaved = undefined;
  ++revision;
}

export function remember(state: State): void {
  dropUnsaved();
  unsaved = state;
  timer = setTimeout(flush, REST_MS);
}

/** Going back then returns to the state before. */
export function rememberAsNew(state: State): void {
  void flush();
  history.pushState(state, "", addressWith(""));
  remember(state);
}

/** Undefined if the address holds none. Throws if its link is broken. */
export async function recall(): Promise<State | undefined> {
  dropUnsaved();
  if (history.state) return toState(history.state);
  return location.hash ? fromFragment(location.hash.slice(1)) : undefined;
}

// Each comes before a reload or a change of address.
addEventListener("beforeunload", flush);
addEventListener("blur", flush);
