// Ringing words in a grid of letters.
import { setFlags, stroke } from "#player/board.js";
import { ARROWS } from "#player/dom.js";
import { Game } from "#player/game.js";

const HUE_STEP = 137; // the golden angle, so that neighbours in the list differ most

export class Finding extends Game {
  constructor(...parts) {
    super(...parts);
    [this.view] = this.views;
    this.words = this.view.board.rings.map(([start, end], index) => {
      return { key: `word ${index}`, index, cells: this.between(this.view.at(...start), this.view.at(...end)) };
    });
    this.anchor = null;
    this.inSecret = new Map(this.cells.map((cell) => [cell.place, cell]));
  }

  listen() {
    this.cursor = this.cells[0];
    this.onDrag(
      (view, event) => {
        this.pressed = view.cellOf(event);
        this.cursor = this.pressed ?? this.cursor;
      },
      (view, event) => {
        if (!this.pressed) return;
        this.cursor = this.snapped(view.pointOf(event));
        if (this.cursor !== this.pressed) this.anchor = this.pressed;
        this.draw();
      },
      (view, event, cancelled) => {
        if (cancelled) this.anchor = null;
        else if (this.pressed) this.pick();
        this.draw();
      },
    );
    // A grid too wide for the screen has to scroll under a finger, and is played by its words' ends.
    const fit = () => this.boards.classList.toggle("scrolls", this.boards.scrollWidth > this.boards.clientWidth + 1);
    new ResizeObserver(fit).observe(this.boards);
  }

  // The cell on one of the eight lines from the pressed one that is nearest to a point.
  snapped([y, x]) {
    const [rise, run] = [y - this.pressed.y - 0.5, x - this.pressed.x - 0.5];
    const angle = (Math.round((4 * Math.atan2(rise, run)) / Math.PI) * Math.PI) / 4;
    const [down, right] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
    for (let steps = Math.round((rise * down + run * right) / (down ** 2 + right ** 2)); ; steps--) {
      const cell = this.view.at(this.pressed.y + steps * down, this.pressed.x + steps * right);
      if (cell) return cell;
    }
  }

  // The cells from one to the other, or none unless they lie on a line.
  between(start, end) {
    const [rise, run] = [end.y - start.y, end.x - start.x];
    if (rise && run && Math.abs(rise) !== Math.abs(run)) return [];
    const length = Math.max(Math.abs(rise), Math.abs(run)) + 1;
    return Array.from({ length }, (_, at) => this.view.at(start.y + at * Math.sign(rise), start.x + at * Math.sign(run)));
  }

  pick() {
    const cells = this.anchor ? this.between(this.anchor, this.cursor) : [];
    this.anchor = cells.length ? null : this.cursor;
    if (cells.length < 2) return;
    const matching = (same) =>
      this.words.find((word) => [cells, [...cells].reverse()].some((line) => {
        return line.length === word.cells.length && line.every((cell, at) => same(cell, word.cells[at]));
      }));
    const word = matching((a, b) => a === b);
    if (word) this.marks.change({ [word.key]: "found" });
    else this.tell(this.say(matching((a, b) => a?.letter === b.letter) ? "elsewhere" : "not_a_word"));
  }

  press(event) {
    if (event.target !== this.boards) return false;
    if (event.key in ARROWS) this.moveTo(this.view.beyond(this.cursor, ARROWS[event.key]) ?? this.cursor);
    else if (event.key === " " || event.key === "Enter") this.pick();
    else if (event.key === "Escape" && this.anchor) this.anchor = null;
    else return false;
    this.draw();
    return true;
  }

  get found() {
    return this.words.filter((word) => this.marks.get(word.key) === "found");
  }

  isSolved() {
    return this.found.length === this.words.length;
  }

  solution() {
    return Object.fromEntries(this.words.map((word) => [word.key, "found"]));
  }

  mistakes() {
    return [];
  }

  // First where a word starts, then the whole of it.
  hint() {
    const word = this.words.find((word) => this.marks.get(word.key) !== "found");
    this.moveTo(word.cells[0]);
    return { [word.key]: this.marks.get(word.key) ? "found" : "hinted" };
  }

  remark() {
    const hinted = this.words.some((word) => this.marks.get(word.key) === "hinted");
    return `${this.say("found", this.found.length, this.words.length)} ${hinted ? this.say("starts_here") : ""}`;
  }

  secretLetter(place) {
    return this.isSolved() ? this.inSecret.get(place).answer.toUpperCase() : "";
  }

  draw() {
    const ring = (start, end, attributes) => stroke([start.y, start.x], [end.y, end.x], attributes);
    const rings = this.words.filter((word) => this.marks.get(word.key)).map(({ key, cells, index }) => {
      const hinted = this.marks.get(key) === "hinted";
      return ring(cells[0], cells.at(hinted ? 0 : -1), { class: hinted ? "ring open" : "ring", "--hue": index * HUE_STEP });
    });
    if (this.anchor) {
      rings.push(ring(this.anchor, this.between(this.anchor, this.cursor).at(-1) ?? this.anchor, { class: "ring open" }));
    }
    this.view.ink.replaceChildren(...rings);
    const solved = this.isSolved();
    for (const cell of this.cells) setFlags(cell, { cursor: cell === this.cursor, left: solved && cell.place !== null });
    for (const item of this.items) item.element.classList.toggle("done", this.marks.get(`word ${item.ring}`) === "found");
  }
}
