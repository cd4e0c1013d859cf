// Writing from a small alphabet, with pencil marks.
import { setFlags, UNIT } from "#player/board.js";
import { html, svg } from "#player/dom.js";
import { Writing } from "#player/writing.js";

export class Letters extends Writing {
  listen() {
    this.cursor = this.open[0];
    this.pencil = this.key(this.say("pencil"), () => this.togglePencil(), { "aria-pressed": "false" });
    const extras = html("div", { class: "wide" }, this.pencil, this.key(this.say("erase"), () => this.erase()));
    this.dock.append(html("div", { class: "keypad alphabet" }, this.keyRows(), extras));
    super.listen();
  }

  togglePencil() {
    this.pencilling = !this.pencilling;
    this.pencil.setAttribute("aria-pressed", this.pencilling);
  }

  notesIn(cell) {
    return this.marks.get(`notes ${cell.key}`).split(" ").filter(Boolean);
  }

  pick(cell) {
    this.moveTo(cell, this.shown(cell) || this.notesIn(cell).join(" "));
  }

  step(direction) {
    this.pick(this.cursor.view.beyond(this.cursor, direction) ?? this.cursor);
  }

  command(event) {
    if (event.key === " ") this.togglePencil();
    return event.key === " ";
  }

  write(letter) {
    const cell = this.cursor;
    if (cell.letter) return;
    const notes = new Set(this.notesIn(cell));
    if (!notes.delete(letter)) notes.add(letter);
    const pencilled = { [cell.key]: "", [`notes ${cell.key}`]: [...notes].join(" ") };
    this.marks.change(this.pencilling ? pencilled : { [cell.key]: letter });
  }

  erase() {
    const cell = this.cursor;
    this.marks.change({ [this.marks.get(cell.key) ? cell.key : `notes ${cell.key}`]: "" });
  }

  draw() {
    super.draw();
    const chosen = this.isSolved() ? null : this.cursor;
    const across = Math.ceil(Math.sqrt(this.letters.length));
    const spot = (index) => 3 + ((index + 0.5) * (UNIT - 6)) / across;
    for (const cell of this.cells) {
      const sees = chosen && (cell.x === chosen.x || cell.y === chosen.y);
      setFlags(cell, { near: sees, same: chosen && this.shown(cell) && this.shown(cell) === this.shown(chosen) });
      const notes = (this.shown(cell) ? [] : this.notesIn(cell)).map((letter) => {
        const index = this.letters.indexOf(letter);
        const place = { x: spot(index % across), y: spot(Math.floor(index / across)) };
        return svg("text", { ...place, "font-size": (UNIT - 6) / across }, letter);
      });
      cell.notes.replaceChildren(...notes);
    }
  }
}
