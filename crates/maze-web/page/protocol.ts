// The requests of the Rust crate, and their answers. Each is documented there.

export interface Problem {
  message: string;
  line?: number;
}

export type Reply<Answer> = { Ok: Answer } | { Err: Problem };

/** A level, and a point of its picture. */
export type Spot = [level: number, x: number, y: number];
export type Cell = [row: number, column: number];
export type Point = [x: number, y: number];

export interface Drawing {
  levels: string[];
  width: number;
  height: number;
  cell: number;
}

export interface Choice {
  name: string;
  needsSquares: boolean;
  course?: string;
}

export type Choices = Record<"algorithms" | "shapes" | "formats" | "papers", Choice[]>;

export type Recipe = Record<
  "grid" | "rows" | "columns" | "levels" | "algorithm" | "braid" | "shape" | "look" | "seed",
  string
>;

export interface Order {
  recipe: Recipe;
  solution: boolean;
  heatmap: boolean;
}

export interface Book extends Record<"count" | "perPage" | "paper" | "title", string> {
  recipe: Recipe;
  answers: boolean;
}

export interface Download {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  warning?: string;
}

export interface MazeText {
  text: string;
  from?: string;
  walls?: string;
  marks?: string;
  start?: string;
  goal?: string;
}

export interface Reading {
  format: string;
  size: string;
  notes: string[];
}

export interface Solved {
  reading: Reading;
  drawing?: Drawing;
  start: string;
  goal: string;
  moves?: number;
  solution: string;
}

export interface Search {
  solver: string;
  visits: Spot[];
  ending: string;
  found: Drawing;
}

export interface Searches {
  blank: Drawing;
  searches: Search[];
}

export interface Checked {
  reading: Reading;
  drawing?: Drawing;
  moves?: number;
  fault?: { kind: string; message: string; hint?: string; line?: number };
}

export interface Progress {
  walked: Cell[];
  hint: Cell[];
}

export type Action =
  "look" | "undo" | "hint" | { head: Point } | { goTo: Cell } | { tap: Point } | { drag: Point };

export interface Board {
  progress: Progress;
  drawing: Drawing;
  levels: number;
  player: Spot;
  hint: Spot[];
  sideDoors: [Cell, Spot][];
  levelBefore?: Cell;
  levelAfter?: Cell;
  isWon: boolean;
  fewest?: number;
}

export interface Found {
  start: Point;
  goal: Point;
  route?: Point[];
  size?: string;
  moves?: number;
  text?: string;
}

export interface Scanned {
  width: number;
  height: number;
  found?: Found;
  failure?: string;
}

/** Each WebAssembly module's functions. */
export interface Modules {
  making: {
    choices(request: null): Choices;
    make(request: Order): { drawing: Drawing; size: string; moves?: number };
    play(request: { recipe: Recipe; progress: Progress; action: Action }): Board;
  };
  reading: {
    convert(request: { recipe: Recipe; format: string }): Download;
    open(request: Uint8Array): string | undefined;
    solve(request: MazeText): Solved;
    square_at(request: { maze: MazeText; at: Spot }): string;
    searches(request: { maze: MazeText; solvers: string[] }): Searches;
    check(request: {
      maze: MazeText;
      solution: string;
      shortest: boolean;
      strict: boolean;
    }): Checked;
  };
  printing: {
    print(request: { svg: Order } | { png: Order } | { book: Book }): Download;
  };
  scanning: {
    scan(request: { bytes: Uint8Array; start: string; goal: string }): Scanned;
  };
}

/** What a worker is sent. */
export interface Call {
  module: keyof Modules;
  name: string;
  request: unknown;
}

/** What it sends back: that its module has loaded, a reply, or that it can go no further. */
export type Report = { loaded: true } | { reply: Reply<unknown> } | { broken: string };
