// What all games share. A game draws itself from its marks alone, which makes undo and reloading simple.
//
// Each also has: solution() and hint(), as changes to the marks; mistakes(), as keys of marks; isSolved();
// draw(); press(event), which says whether it used the key; and secretLetter(place).
import { BoardView } from "#player/board.js";
import { html } from "#player/dom.js";

export class Game {
  // `say` gives a phrase, `tell` shows a message, and `announce` is for screen readers alone.
  constructor(data, marks, { say, tell, announce }) {
    Object.assign(this, { data, marks, say, tell, announce });
    this.views = data.boards.map((board) => new BoardView(board, data.rtl));
    this.cells = this.views.flatMap((view) => view.cells).filter((cell) => !cell.block);
    this.boards = html("div", { class: "boards", dir: data.rtl ? "rtl" : "ltr" }, this.views.map((view) => view.element));
    this.boards.classList.toggle("several", this.views.length > 1);
    this.above = html("div", { class: "above" });
    this.dock = html("div", { class: "dock" });
    this.tools = [];
    this.items = data.sections.flatMap((section) => section.items.map((item) => ({ ...item, section })));
    this.flagged = new Set();
    this.cursor = null;
  }

  lists() {
    return this.data.sections.map((section) => {
      const items = this.items.filter((item) => item.section === section).map((item) => {
        item.element = html("li", {}, item.label && html("b", {}, item.label), html("span", { dir: "auto" }, item.text));
        return item.element;
      });
      return html("section", { class: section.clues ? "clues" : "bank" }, html("h2", {}, section.heading), html("ul", {}, items));
    });
  }

  listen() {}

  // What to say after a change that did not solve it.
  remark() {
    return "";
  }

  moveTo(cell, details = cell.text.textContent) {
    this.cursor = cell;
    this.draw();
    cell.ground.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.announce(`${this.say("place", cell.y + 1, cell.x + 1)}. ${details}`);
  }

  // Calls back with the view and the event while a pointer is dragged over a board.
  onDrag(start, move, end) {
    for (const view of this.views) {
      let dragging = false;
      view.picture.addEventListener("pointerdown", (event) => {
        if (event.button || !event.isPrimary) return;
        view.picture.setPointerCapture(event.pointerId);
        dragging = true;
        start(view, event);
      });
      view.picture.addEventListener("pointermove", (event) => dragging && event.isPrimary && move(view, event));
      for (const name of ["pointerup", "pointercancel"]) {
        view.picture.addEventListener(name, (event) => {
          if (!dragging || !event.isPrimary) return;
          dragging = false;
          end(view, event, name === "pointercancel");
        });
      }
    }
  }
}
