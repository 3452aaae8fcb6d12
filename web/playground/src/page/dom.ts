/** The element of index.html that has this id. */
export function find<T extends HTMLElement>(id: string, Type: new () => T): T {
  const element = document.getElementById(id);
  if (element instanceof Type) return element;
  throw new Error(`the page has no ${Type.name} named ${id}`);
}

/** A new element. Strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const shownIn = new WeakMap<HTMLElement, string>();

/** Rebuilds the children only if `description` has changed, so that a control in use keeps focus. */
export function fill(parent: HTMLElement, description: unknown, build: () => Node[]): void {
  const key = JSON.stringify(description);
  if (shownIn.get(parent) === key) return;
  shownIn.set(parent, key);
  parent.replaceChildren(...build());
}
