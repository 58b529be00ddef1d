// Play: walking the maze of the settings.

import { counted, find, onClick, svg } from "../dom";
import type { Action, Board, Cell, Progress } from "../protocol";
import { making } from "../runner";
import { settings } from "../settings";
import { Plate, Stage } from "../stage";
import { Clock } from "./clock";

/** Each action, and its keys. */
const KEYS: [Action, ...string[]][] = [
  [{ head: [0, -1] }, "arrowup", "w"],
  [{ head: [-1, 0] }, "arrowleft", "a"],
  [{ head: [0, 1] }, "arrowdown", "s"],
  [{ head: [1, 0] }, "arrowright", "d"],
  ["undo", "u", "backspace"],
  ["hint", "h"],
];

/** A pointer that has moved fewer pixels than this since it went down is still tapping. */
const TAP_SLACK = 6;

/** An action, or one that depends on the board as it will be when its turn comes. */
type Intent = Action | ((board: Board) => Cell | undefined);

export class PlayPart {
  readonly usesSettings = true;
  private readonly root = find("#play");
  private readonly field = find(".plates", this.root);
  private readonly stage = new Stage(this.root);
  private readonly clock = new Clock(find("#time"));
  /** The settings that the game was begun with. */
  private query = "";
  private board?: Board;
  private plate?: Plate;
  private readonly marks = svg("g", {});
  private readonly player = svg("circle", { class: "player" });
  private hints = 0;
  /** What is still to be done; the first is under way. */
  private intents: Intent[] = [];

  constructor() {
    onClick("#undo", () => this.intend("undo"));
    onClick("#hint", () => this.intend("hint"));
    onClick("#restart", () => this.restart());
    onClick("#level-before", () => this.intend((board) => board.levelBefore));
    onClick("#level-after", () => this.intend((board) => board.levelAfter));
    document.addEventListener("keydown", (event) => this.press(event));
    this.followPointer();
  }

  refresh() {
    if (this.query !== settings.query) return this.restart();
    this.intents = [];
    this.intend("look");
  }

  private restart() {
    this.query = settings.query;
    [this.board, this.plate, this.hints] = [undefined, undefined, 0];
    this.clock.reset();
    this.refresh();
  }

  private press(event: KeyboardEvent) {
    if (this.root.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    // The arrows belong to a group of options that was reached by keyboard.
    if (key.startsWith("arrow") && (event.target as Element).matches("input")) return;
    const action = KEYS.find(([, ...keys]) => keys.includes(key))?.[0];
    if (action) this.intend(action);
    else if (/^[1-9]$/.test(key)) this.intend((board) => board.sideDoors[Number(key) - 1]?.[0]);
    else if (key === "<" || key === ",") this.intend((board) => board.levelBefore);
    else if (key === ">" || key === ".") this.intend((board) => board.levelAfter);
    else if (key === "r") this.restart();
    else return;
    event.preventDefault();
    this.root.dataset.input = "keys";
  }

  private followPointer() {
    let down: PointerEvent | undefined;
    let isDragging = false;
    this.field.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      [down, isDragging] = [event, false];
      this.field.setPointerCapture(event.pointerId);
      this.root.dataset.input = "pointer";
    });
    this.field.addEventListener("pointermove", (event) => {
      if (!down || !this.plate) return;
      isDragging ||= Math.hypot(event.x - down.x, event.y - down.y) > TAP_SLACK;
      if (isDragging) this.intend({ drag: this.plate.pointOf(event) });
    });
    this.field.addEventListener("pointerup", (event) => {
      if (down && this.plate && !isDragging) this.intend({ tap: this.plate.pointOf(event) });
    });
    this.field.addEventListener("lostpointercapture", () => {
      down = undefined;
    });
    // After a click on an option, the arrows should move the player and not the option.
    this.root.addEventListener("click", ({ target, detail }) => {
      const isOption = (target as Element).closest("label") !== null;
      if (isOption && detail > 0) setTimeout(() => this.field.focus({ preventScroll: true }));
    });
  }

  private intend(intent: Intent) {
    // A held key or a quick finger must not leave the player running on for long.
    const intents = this.intents;
    if (intents.length > 16 || intents.push(intent) > 1) return;
    this.stage.attempt("No such maze can be made", async () => {
      try {
        for (let next = intents[0]; next && intents === this.intents; next = intents[0]) {
          await this.take(next);
          intents.shift();
        }
      } finally {
        intents.length = 0;
      }
    });
  }

  private async take(intent: Intent) {
    const cell = typeof intent === "function" && this.board ? intent(this.board) : undefined;
    const action = typeof intent === "function" ? cell && { goTo: cell } : intent;
    if (!action || this.root.hidden) return;
    const progress: Progress = this.board?.progress ?? { walked: [], hint: [] };
    const board = await making.ask("play", { recipe: settings.recipe, progress, action });
    if (action === "hint" && !board.isWon && board.hint.length > 0) this.hints += 1;
    if (board.progress.walked.length > 0) this.clock.start();
    if (board.isWon) this.clock.stop();
    this.draw(board, action === "look");
    this.report(board);
    this.board = board;
  }

  private draw(board: Board, isNew: boolean) {
    const { drawing, hint, sideDoors } = board;
    const [level, x, y] = board.player;
    if (isNew || !this.plate) {
      this.plate = new Plate(drawing);
      this.plate.overlay.append(this.marks, this.player);
      this.stage.show([this.plate]);
    }
    this.plate.draw(drawing.levels[0] ?? "", "The maze, with the player and the way so far");
    this.player.setAttribute("r", `${0.33 * drawing.cell}`);
    this.player.setAttribute("stroke-width", `${0.08 * drawing.cell}`);
    this.player.style.translate = `${x}px ${y}px`;
    const dots = hint
      .filter(([other]) => other === level)
      .map(([, cx, cy]) => svg("circle", { class: "hint", cx, cy, r: 0.16 * drawing.cell }));
    const numbers = sideDoors.map(([, [, x, y]], index) =>
      svg("text", { class: "door", x, y, "font-size": 0.6 * drawing.cell }, `${index + 1}`),
    );
    this.marks.replaceChildren(...dots, ...(board.isWon ? [] : numbers));
  }

  private report({ progress, player: [level], hint, fewest, isWon, ...board }: Board) {
    const moves = progress.walked.length;
    const allow = (selector: string, isAllowed: boolean) => {
      find(selector).ariaDisabled = `${isWon || !isAllowed}`;
    };
    find("#moves").textContent = `${moves}`;
    find("#fewest").textContent = `${fewest ?? "–"}`;
    find("#level").textContent = `Level ${level + 1} of ${board.levels}`;
    find("#stairs").hidden = board.levels === 1;
    allow("#undo", moves > 0);
    allow("#hint", fewest !== undefined);
    allow("#level-before", board.levelBefore !== undefined);
    allow("#level-after", board.levelAfter !== undefined);
    this.root.classList.toggle("won", isWon);

    const nextLevel = hint[0]?.[0] ?? level;
    if (isWon) {
      const help = this.hints > 0 ? `, with ${counted(this.hints, "hint")}` : "";
      const solved = `Solved in ${counted(moves, "move")} and ${this.clock.reading}${help}`;
      const best = moves === fewest ? "Perfect: there is no shorter way." : undefined;
      this.stage.say("good", solved, best ?? `The fewest possible is ${fewest}.`);
    } else if (fewest === undefined) {
      this.stage.say("bad", "There is no way to the goal");
    } else if (nextLevel !== level) {
      this.stage.say("plain", `Take the stairs ${nextLevel > level ? "down" : "up"}`);
    } else {
      this.stage.say("plain", "Find the way to the orange goal");
    }
  }
}
