// Something to try in each part.

import hex from "../../../../mazes/hex/handout.txt?raw";
import sfx from "../../../../mazes/sfx/handout.txt?raw";
import detour from "../../../../mazes/solutions/not-shortest/sfx.handout.detour.txt?raw";
import right from "../../../../mazes/solutions/ok/hex.handout.cells.txt?raw";
import throughWall from "../../../../mazes/solutions/wall/hex.handout.shortcut.txt?raw";
import fromZero from "../../../../mazes/solutions/wrong-start/hex.handout.from-zero.txt?raw";
import { find, html } from "../dom";
import blocks from "./blocks.txt?raw";
import drawing from "./drawing.txt?raw";
import picture from "./picture.jpg";

/** The text of a maze, or the address of a picture. */
export const TO_SOLVE = {
  Drawing: { text: drawing },
  Blocks: { text: blocks },
  "Hex digits": { text: hex },
  Picture: { address: picture },
};

export const TO_CHECK = {
  "A wall": { maze: hex, solution: throughWall, shortest: false },
  "Off by one": { maze: hex, solution: fromZero, shortest: false },
  "A detour": { maze: sfx, solution: detour, shortest: true },
  Right: { maze: hex, solution: right, shortest: false },
};

/** Makes a button for each example. */
export function offerExamples<Example>(
  part: HTMLElement,
  examples: Record<string, Example>,
  take: (example: Example) => unknown,
) {
  for (const [name, example] of Object.entries(examples)) {
    const button = html("button", "chip", name);
    button.addEventListener("click", () => take(example));
    find(".examples", part).append(button);
  }
}
