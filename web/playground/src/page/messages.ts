// What the page says about an action, apart from the shader's own problems.
import { messageOf } from "../errors.ts";
import { find } from "./dom.ts";

const alert = find("alert", HTMLElement);
const toast = find("toast", HTMLElement);
find("dismiss", HTMLButtonElement).onclick = dismissAlert;

export function dismissAlert(): void {
  alert.hidden = true;
}

export function showAlert(text: string): void {
  find("alert-text", HTMLElement).textContent = text;
  alert.hidden = false;
  alert.scrollIntoView({ block: "nearest" });
}

export function showToast(text: string): void {
  toast.textContent = text;
  toast.animate({ opacity: [1, 1, 1, 1, 0] }, 2200);
}

/** If `action` fails, the alert says `failure` and why. */
export async function attempt(failure: string, action: () => Promise<void> | void): Promise<void> {
  try {
    await action();
  } catch (error) {
    showAlert(`${failure}: ${messageOf(error)}`);
  }
}
