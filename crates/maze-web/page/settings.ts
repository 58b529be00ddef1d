// The recipe of the maze that Make and Play show, and the controls that change it.

import { findAll } from "./dom";
import { recall, remember } from "./fields";
import type { Recipe } from "./protocol";

type Control = HTMLInputElement | HTMLSelectElement;

/** Sizes at which the grids look about equally hard. */
const USUAL_SIZES: Record<string, [rows: number, columns: number]> = {
  square: [14, 18],
  hexagonal: [14, 15],
  triangular: [12, 25],
  round: [8, 6],
  weave: [12, 15],
};

const USUAL: Omit<Recipe, "seed"> = {
  grid: "square",
  rows: "14",
  columns: "18",
  levels: "1",
  algorithm: "backtracker",
  braid: "0",
  shape: "",
  look: "rounded",
};

function newSeed(): string {
  return `${Math.floor(Math.random() * 1_000_000)}`;
}

function usualSize(grid: string): [number, number] {
  return USUAL_SIZES[grid] ?? [14, 18];
}

/** The size of a grid at so many times its usual one. More rings need no wider centre. */
function scaled(grid: string, down: number, across = down): Pick<Recipe, "rows" | "columns"> {
  const [rows, columns] = usualSize(grid);
  const times = (usual: number, factor: number) =>
    `${Math.max(2, Math.round(usual * (factor || 1)))}`;
  return { rows: times(rows, down), columns: times(columns, grid === "round" ? 1 : across) };
}

function parse(query: string): Recipe {
  const given = new URLSearchParams(query);
  const recipe = { ...USUAL, seed: newSeed() };
  for (const key of Object.keys(recipe) as (keyof Recipe)[]) {
    recipe[key] = given.get(key) ?? recipe[key];
  }
  return recipe;
}

/** It sends `change` when the user changes the recipe. */
class Settings extends EventTarget {
  recipe = parse(recall("recipe") ?? "");

  /** Every setting is spelled out, so that a link keeps its maze if the usual ones change. */
  get query(): string {
    return `${new URLSearchParams(this.recipe)}`;
  }

  get isSquare(): boolean {
    return this.recipe.grid === "square" && this.recipe.levels === "1";
  }

  connect() {
    for (const control of findAll<Control>("[data-setting]")) {
      control.addEventListener("input", () => {
        this.change(this.changesFor(control.dataset.setting ?? "", control.value), control);
      });
    }
    for (const button of findAll("[data-new-maze]")) {
      button.addEventListener("click", () => this.change({ seed: newSeed() }));
    }
    this.show();
  }

  load(query: string) {
    this.recipe = parse(query);
    this.show();
  }

  private changesFor(setting: string, value: string): Partial<Recipe> {
    const { grid, rows, columns, shape } = this.recipe;
    if (setting === "scale") return scaled(grid, Number(value));
    if (setting !== "grid") return { [setting]: value };
    const [usualRows, usualColumns] = usualSize(grid);
    const down = Number(rows) / usualRows;
    const size = scaled(value, down, grid === "round" ? down : Number(columns) / usualColumns);
    return { grid: value, ...size, shape: value === "round" ? "" : shape };
  }

  private change(changes: Partial<Recipe>, source?: Control) {
    this.recipe = { ...this.recipe, ...changes };
    const limited = findAll<HTMLOptionElement>("#algorithm [data-needs-squares]");
    if (!this.isSquare && limited.some(({ value }) => value === this.recipe.algorithm)) {
      this.recipe.algorithm = USUAL.algorithm;
    }
    this.show(source);
    this.dispatchEvent(new Event("change"));
  }

  /** Sets every control but the one that is being used. */
  private show(source?: Control) {
    remember("recipe", this.query);
    const { grid, rows, columns } = this.recipe;
    for (const control of findAll<Control>("[data-setting]").filter((other) => other !== source)) {
      const value = this.recipe[control.dataset.setting as keyof Recipe];
      if (!(control instanceof HTMLInputElement && control.type === "radio")) {
        control.value = value;
      } else if (control.dataset.setting === "scale") {
        const size = scaled(grid, Number(control.value));
        control.checked = size.rows === rows && size.columns === columns;
      } else {
        control.checked = control.value === value;
      }
    }
    for (const option of findAll<HTMLOptionElement>("#make [data-needs-squares]")) {
      option.disabled = !this.isSquare;
    }
    document.body.dataset.grid = grid;
  }
}

export const settings = new Settings();
