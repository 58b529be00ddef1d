// A part's named controls, whose values outlive a reload.

import { find, findAll } from "./dom";
import type { Choice } from "./protocol";

const PREFIX = "maze-tools:";

// Storage may be forbidden or full, and the page works without it.
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string) {
  try {
    // Taken out first, so that an older value does not come back if this one will not fit.
    localStorage.removeItem(PREFIX + key);
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // The text is still in its box.
  }
}

export class Fields {
  constructor(private readonly root: HTMLElement) {
    for (const control of findAll<HTMLInputElement>("[name][data-kept]", root)) {
      const kept = recall(this.key(control.name));
      if (kept !== null)
        this.set(control.name, control.type === "checkbox" ? kept === "true" : kept);
      control.addEventListener("input", () => this.keep(control));
    }
  }

  control(name: string): HTMLInputElement {
    return find(`[name="${name}"]`, this.root);
  }

  text(name: string): string {
    return this.control(name).value;
  }

  isOn(name: string): boolean {
    return this.control(name).checked;
  }

  /** The value of the radio button that is on. */
  chosen(name: string): string {
    return find<HTMLInputElement>(`[name="${name}"]:checked`, this.root).value;
  }

  choose(name: string, value: string) {
    find<HTMLInputElement>(`[name="${name}"][value="${value}"]`, this.root).checked = true;
  }

  set(name: string, value: string | boolean) {
    const control = this.control(name);
    if (typeof value === "boolean") {
      control.checked = value;
    } else {
      control.value = value;
    }
    this.keep(control);
  }

  /** Whether anything has been typed here, on this visit or an earlier one. */
  wasUsed(name: string): boolean {
    return recall(this.key(name)) !== null;
  }

  onInput(names: string[], act: () => unknown) {
    this.root.addEventListener("input", ({ target }) => {
      if (names.includes((target as HTMLInputElement).name)) act();
    });
  }

  private keep(control: HTMLInputElement) {
    if (!control.hasAttribute("data-kept")) return;
    const value = control.type === "checkbox" ? control.checked : control.value;
    remember(this.key(control.name), `${value}`);
  }

  private key(name: string): string {
    return `${this.root.id}.${name}`;
  }
}

/** Adds one of the libraries' tables to a list. */
export function offer(selector: string, choices: Choice[], label: (choice: Choice) => string) {
  for (const choice of choices) {
    const option = new Option(label(choice), choice.name);
    option.toggleAttribute("data-needs-squares", choice.needsSquares);
    find(selector).append(option);
  }
}

/** `hunt-and-kill` as `Hunt and kill`. */
export function inWords(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}
