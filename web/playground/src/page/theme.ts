// The theme is the reader's, so it is kept in the browser and not in the link.
import { find } from "./dom.ts";

const KEY = "woad-theme";

export function startTheme(): void {
  const choice = find("theme", HTMLSelectElement);
  const apply = () => (document.documentElement.style.colorScheme = choice.value);
  choice.onchange = () => localStorage.setItem(KEY, apply());
  choice.value = localStorage.getItem(KEY) ?? choice.value;
  apply();
}
