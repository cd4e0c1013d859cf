// What all games share. A game draws itself from its marks alone, which makes undo and reloading simple.
// Its rules, in rules/, never touch the page.
/** @import { Cell, Changes, Data, Marks, Parts, Rules, View, Voice } from "#player/types.d.ts" */
import { BoardView } from "#player/board.js";
import { html } from "#player/dom.js";
import { linesElement } from "#player/lines.js";

/** @template {Rules} R */
export class Game {
  /**
   * The voice's `say` gives a phrase, `tell` shows a message, and `announce` is for screen readers alone.
   * @param {new (...parts: Parts) => R} GameRules @param {Data} data @param {Marks} marks @param {Voice} voice
   */
  constructor(GameRules, data, marks, voice) {
    this.data = data;
    this.marks = marks;
    this.voice = voice;
    /** @type {View[]} */
    this.views = data.boards.map((board) => new BoardView(board, data.rtl));
    this.rules = new GameRules(data, this.views, marks);
    this.cells = this.views.flatMap((view) => view.cells).filter((cell) => !cell.block);
    this.boards = html(
      "div",
      { class: "boards", dir: data.rtl ? "rtl" : "ltr" },
      this.views.map((view) => view.element),
    );
    if (data.lines.length) this.boards.append(linesElement(data.lines, this.views));
    this.boards.classList.toggle(data.lines.length ? "lined" : "several", this.views.length > 1 || data.lines.length > 0);
    this.above = html("div", { class: "above" });
    this.dock = html("div", { class: "dock" });
    this.tools = /** @type {HTMLElement[]} */ ([]);
    this.items = data.sections.flatMap((section) => section.items.map((item) => ({ ...item, section })));
    this.flagged = new Set();
    this.cursor = this.cells[0];
    this.isPlayed = false; // as opposed to a still preview, which has no cursor
  }

  lists() {
    return this.data.sections.map((section) => {
      const items = this.items.filter((item) => item.section === section);
      for (const item of items)
        item.element = html(
          "li",
          { class: item.heading && "heading" },
          item.label && html("b", {}, item.label),
          html("span", { dir: "auto" }, item.text),
        );
      const list = html(
        "ul",
        {},
        items.map((item) => item.element),
      );
      return html("section", { class: section.clues ? "clues" : "bank" }, html("h2", {}, section.heading), list);
    });
  }

  listen() {
    this.isPlayed = true;
  }

  draw() {}

  /** Whether it used the key. @param {KeyboardEvent} _event */
  press(_event) {
    return false;
  }

  /** @returns {Changes} */
  hint() {
    return this.rules.solution();
  }

  /** What to say after a change that did not solve it. */
  remark() {
    return "";
  }

  /** @param {Cell} cell */
  moveTo(cell, details = cell.text.textContent) {
    this.cursor = cell;
    this.draw();
    cell.ground.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.voice.announce(`${this.voice.say("place", cell.y + 1, cell.x + 1)}. ${details}`);
  }

  /** Calls back while a pointer is dragged over a board. @param {((view: View, event: PointerEvent) => unknown)[]} steps */
  onDrag(...[start, move, end]) {
    for (const view of this.views) {
      let dragging = false;
      const finish = (/** @type {PointerEvent} */ event) => {
        if (!dragging || !event.isPrimary) return;
        dragging = false;
        end(view, event);
      };
      view.picture.addEventListener("pointerdown", (event) => {
        if (event.button || !event.isPrimary) return;
        view.picture.setPointerCapture(event.pointerId);
        dragging = true;
        start(view, event);
      });
      view.picture.addEventListener("pointermove", (event) => dragging && event.isPrimary && move(view, event));
      view.picture.addEventListener("pointerup", finish);
      view.picture.addEventListener("pointercancel", finish);
    }
  }
}
