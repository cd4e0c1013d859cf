// Writing words across and down, from clues.
import { setFlags } from "#player/board.js";
import { button, html } from "#player/dom.js";
import { Writing } from "#player/writing.js";

export class Words extends Writing {
  constructor(...parts) {
    super(...parts);
    this.steps = { across: [0, this.data.rtl ? -1 : 1], down: [1, 0] };
    this.runs = Object.keys(this.steps).flatMap((direction) => this.findRuns(direction));
    // Twins fill each other, so the order of clues need visit only one run of each word.
    const words = new Map(this.runs.map((run) => [run.word, run]).reverse());
    this.stops = [...words.values()].filter((run) => run.cells.some((cell) => !cell.letter));
    this.stops.sort((a, b) => this.runs.indexOf(a) - this.runs.indexOf(b));
  }

  findRuns(direction) {
    const [down, right] = this.steps[direction];
    const clues = new Map(
      this.items.filter((item) => item.label && [direction, "both"].includes(item.section.direction)).map((item) => [item.label, item]),
    );
    const runs = [];
    for (const first of this.cells.filter((cell) => !cell.view.following(cell, -down, -right))) {
      const cells = [];
      for (let cell = first; cell; cell = first.view.following(cell, down, right)) cells.push(cell);
      if (cells.length < 2) continue;
      const run = { cells, direction, item: clues.get(first.number), word: cells.map((cell) => cell.key).join(" ") };
      for (const cell of cells) cell[direction] = run;
      runs.push(run);
    }
    return runs.sort((a, b) => a.cells[0].number - b.cells[0].number);
  }

  listen() {
    this.clue = html("p", { dir: "auto" });
    const turn = (label, name, step) => this.key(label, () => this.nextClue(step, true), { "aria-label": this.say(name) });
    const rows = this.keyRows();
    rows.at(-1).append(this.key("⌫", () => this.erase(true), { "aria-label": this.say("erase"), class: "erase" }));
    const keypad = html("div", { class: "keypad", hidden: !matchMedia("(pointer: coarse)").matches }, rows);
    const toggle = button(this.say("keypad"), () => {
      keypad.hidden = !keypad.hidden;
      toggle.setAttribute("aria-pressed", !keypad.hidden);
    }, { "aria-pressed": String(!keypad.hidden) });
    this.tools.push(toggle);
    this.dock.append(html("div", { class: "current-clue" }, turn("‹", "previous_clue", -1), this.clue, turn("›", "next_clue", 1)), keypad);
    for (const item of this.items) {
      const run = this.runs.find((run) => run.item === item);
      item.element.addEventListener("click", () => {
        if (run) this.enter(run);
        this.boards.focus({ preventScroll: true });
      });
    }
    const first = this.stops[0] ?? this.runs[0];
    [this.cursor, this.direction] = [first.cells[0], first.direction];
    super.listen();
  }

  get run() {
    return this.cursor?.[this.direction] ?? this.cursor?.across ?? this.cursor?.down;
  }

  get clueText() {
    const { item, cells, direction } = this.run ?? { cells: [this.cursor] };
    return `${cells[0].number ?? ""} ${direction === "down" ? "↓" : this.data.rtl ? "←" : "→"}  ${item?.text ?? `(${cells.length})`}`;
  }

  enter(run) {
    this.direction = run.direction;
    this.go(run.cells[0]);
  }

  go(cell) {
    const before = this.announced;
    this.cursor = cell;
    this.direction = this.run?.direction;
    this.announced = this.run;
    this.moveTo(cell, `${this.shown(cell)} ${this.run === before ? "" : this.clueText}`);
    const item = this.run?.item?.element;
    const list = item?.parentElement;
    if (list) list.scrollTop = item.offsetTop - list.clientHeight / 3; // only where the list scrolls by itself
  }

  turn() {
    this.direction = this.direction === "across" ? "down" : "across";
    this.go(this.cursor);
  }

  pick(cell) {
    if (cell === this.cursor) this.turn();
    else this.go(cell);
  }

  step(step) {
    const direction = step[0] ? "down" : "across";
    if (direction !== this.direction && this.cursor[direction]) return this.turn();
    this.go(this.cursor.view.beyond(this.cursor, step) ?? this.cursor);
  }

  // Tab does not wrap round, so that the focus can leave the grid.
  nextClue(step, wrapping) {
    const index = this.stops.findIndex((run) => run.word === this.run?.word) + step;
    const run = wrapping ? this.stops.at(index % this.stops.length) : this.stops[index];
    if (run) this.enter(run);
    return Boolean(run);
  }

  command({ key, shiftKey }) {
    if (key === "Tab" || key === "Enter") return this.nextClue(shiftKey ? -1 : 1, key === "Enter");
    if (key === " ") this.turn();
    else if (key === "Home" || key === "End") this.go(this.run?.cells.at(key === "Home" ? 0 : -1) ?? this.cursor);
    else return false;
    return true;
  }

  along(step) {
    return this.run?.cells[this.run.cells.indexOf(this.cursor) + step];
  }

  // A given letter may be typed over, or skipped: whichever the solver does, the word comes out right.
  write(letter) {
    while (this.cursor.letter && this.cursor.letter !== letter && this.along(1)) this.cursor = this.along(1);
    const cell = this.cursor;
    this.go(this.along(1) ?? cell);
    if (!cell.letter) this.marks.change({ [cell.key]: letter });
  }

  erase(backwards) {
    if (backwards && !this.marks.get(this.cursor.key)) this.go(this.along(-1) ?? this.cursor);
    this.marks.change({ [this.cursor.key]: "" });
  }

  draw() {
    super.draw();
    const run = this.isSolved() ? null : this.run;
    const keys = new Set(run?.cells.map((cell) => cell.key));
    for (const cell of this.cells) {
      setFlags(cell, { active: run && cell[run.direction] === run, near: keys.has(cell.key) });
    }
    const written = new Set();
    for (const { item, cells } of this.runs) {
      const full = cells.every((cell) => this.shown(cell));
      if (full) written.add(cells.map((cell) => this.shown(cell)).join(""));
      item?.element.classList.toggle("done", full && Boolean(this.cursor));
    }
    for (const item of this.items) {
      item.element.classList.toggle("active", item === run?.item);
      if (!item.label) item.element.classList.toggle("done", written.has(this.lettersOf(item.text)));
    }
    if (this.clue) this.clue.textContent = this.clueText;
  }

  lettersOf(text) {
    return [...text].flatMap((character) => this.lettersFor(character)).join("");
  }
}
