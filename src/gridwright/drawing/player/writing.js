// Games in which letters are written into cells.
import { setFlags, setLetter } from "#player/board.js";
import { ARROWS, button, html } from "#player/dom.js";
import { Game } from "#player/game.js";

export class Writing extends Game {
  constructor(...parts) {
    super(...parts);
    this.letters = this.data.keys.flat();
    this.open = this.cells.filter((cell) => !cell.letter);
    for (const cell of this.cells) cell.key = (cell.twin ?? [this.views.indexOf(cell.view), cell.y, cell.x]).join();
    this.inSecret = new Map(this.cells.map((cell) => [cell.place, cell]));
  }

  listen() {
    for (const view of this.views) {
      view.picture.addEventListener("click", (event) => {
        const cell = view.cellOf(event);
        if (cell) this.pick(cell);
      });
    }
    this.draw();
  }

  // Keys that leave the focus on the grid, so that a real keyboard keeps working beside them.
  key(label, action, attributes = {}) {
    return button(label, action, { tabindex: -1, onmousedown: (event) => event.preventDefault(), ...attributes });
  }

  keyRows() {
    return this.data.keys.map((row) => html("div", { dir: this.data.rtl && "rtl" }, row.map((letter) => this.key(letter, () => this.write(letter)))));
  }

  shown(cell) {
    return cell.letter ?? this.marks.get(cell.key);
  }

  isRight(cell) {
    const letter = this.shown(cell);
    return letter === cell.answer || (!this.letters.includes(cell.answer) && letter === cell.answer[0]);
  }

  isSolved() {
    return this.open.every((cell) => this.isRight(cell));
  }

  solution() {
    return Object.fromEntries(this.open.map((cell) => [cell.key, cell.answer]));
  }

  mistakes() {
    return this.open.filter((cell) => this.shown(cell) && !this.isRight(cell)).map((cell) => cell.key);
  }

  // A mistake first, then the chosen cell. The secret's own letters come last.
  hint() {
    const wanting = this.open.filter((cell) => !this.isRight(cell));
    const cell =
      wanting.find((cell) => this.shown(cell)) ??
      wanting.find((cell) => cell === this.cursor) ??
      wanting.find((cell) => !cell.shaded) ??
      wanting[0];
    this.moveTo(cell, cell.answer);
    return { [cell.key]: cell.answer };
  }

  remark() {
    return this.open.every((cell) => this.shown(cell)) ? this.say("not_quite") : "";
  }

  secretLetter(place) {
    return this.shown(this.inSecret.get(place));
  }

  press(event) {
    const letters = this.lettersFor(event.key);
    if (letters.length) letters.forEach((letter) => this.write(letter));
    else if (event.key === "Backspace" || event.key === "Delete") this.erase(event.key === "Backspace");
    else if (event.target !== this.boards) return false;
    else if (event.key in ARROWS) this.step(ARROWS[event.key]);
    else return this.command(event);
    return true;
  }

  // As the grid spells it: é may be E, and œ two letters.
  lettersFor(key) {
    if ([...key].length > 1) return [];
    const capital = key.toLocaleUpperCase(document.documentElement.lang);
    const forms = [[capital], [key.toUpperCase()], this.data.spelled[key.toLowerCase()], [capital.normalize("NFD")[0]]];
    return forms.find((form) => form?.every((letter) => this.letters.includes(letter))) ?? [];
  }

  draw() {
    const solved = this.isSolved();
    for (const cell of this.cells) {
      setLetter(cell, solved ? cell.answer : this.shown(cell));
      setFlags(cell, { cursor: !solved && cell === this.cursor, wrong: this.flagged.has(cell.key) });
    }
  }
}
