// Drawing a loop on each of several boards, one board at a time.
import { middle, setFlags, stroke, UNIT } from "#player/board.js";
import { ARROWS, button, html, svg } from "#player/dom.js";
import { Game } from "#player/game.js";

const NEXT_BOARD_DELAY = 900; // milliseconds in which to admire a finished shape
const CYCLE = { "": "line", line: "cross", cross: "" };

export class Looping extends Game {
  constructor(...parts) {
    super(...parts);
    for (const view of this.views) {
      const loop = view.board.loop.map((place) => view.at(...place));
      view.wanted = new Set(loop.map((cell, at) => this.edge(cell, loop.at(at - 1))));
      view.outline = loop.map((cell) => `${middle(cell.x)},${middle(cell.y)}`).join(" ");
      const pairs = view.cells.flatMap((cell) => [[cell, view.at(cell.y + 1, cell.x)], [cell, view.at(cell.y, cell.x + 1)]]);
      view.edges = pairs.filter(([, other]) => other).map((ends) => ({ ends, key: this.edge(...ends) }));
    }
  }

  edge(a, b) {
    return `${this.views.indexOf(a.view)} ${a.y + b.y} ${a.x + b.x}`;
  }

  listen() {
    this.boards.classList.remove("several");
    const tabs = this.views.map((view, index) => {
      const { rows, columns, before, after, startsWord } = view.board;
      const shape = svg("svg", { viewBox: `0 0 ${columns * UNIT} ${rows * UNIT}` }, svg("polygon", { points: view.outline }));
      const attributes = { "aria-label": this.say("board", index + 1), class: startsWord && "starts-word" };
      view.shape = shape;
      view.tab = button("", () => this.show(view), attributes);
      return [before && html("b", {}, before), view.tab, after && html("b", {}, after)];
    });
    if (this.views.length > 1) this.above.append(html("div", { class: "board-tabs" }, tabs));
    this.onDrag(
      (view, event) => {
        this.cursor = view.cellOf(event) ?? this.cursor;
        this.drawing = this.changed = null;
      },
      (view, event) => this.dragTo(view, view.pointOf(event)),
      (view, event, cancelled) => this.drawing === null && !cancelled && this.tap(view, view.pointOf(event)),
    );
    this.show(this.views.find((view) => !this.isDone(view)) ?? this.views[0]);
  }

  show(view) {
    this.cursor = view.cells[0];
    for (const other of this.views) {
      other.element.hidden = other !== view;
      other.tab.setAttribute("aria-pressed", other === view);
    }
    this.draw();
  }

  // A cell counts once the pointer is well inside it, so that a cut corner draws nothing astray.
  dragTo(view, [y, x]) {
    const target = view.at(Math.floor(y), Math.floor(x));
    if (!target || Math.hypot(y - target.y - 0.5, x - target.x - 0.5) > 0.47) return;
    while (this.cursor !== target) {
      const [rise, run] = [target.y - this.cursor.y, target.x - this.cursor.x];
      const next = view.beyond(this.cursor, Math.abs(rise) > Math.abs(run) ? [Math.sign(rise), 0] : [0, Math.sign(run)]);
      const key = this.edge(this.cursor, next);
      this.drawing ??= this.marks.get(key) !== "line";
      this.cursor = next;
      this.changed = this.marks.change({ [key]: this.drawing ? "line" : "" }, this.changed) || this.changed;
    }
  }

  tap(view, [y, x]) {
    const distance = ({ ends: [a, b] }) => Math.hypot((a.y + b.y + 1) / 2 - y, (a.x + b.x + 1) / 2 - x);
    const edge = view.edges.find((edge) => distance(edge) < 0.35);
    if (edge) this.marks.change({ [edge.key]: CYCLE[this.marks.get(edge.key)] });
  }

  press(event) {
    if (event.target !== this.boards) return false;
    if (event.key === " " || event.key === "Enter") {
      this.boards.classList.toggle("pen-down");
      return true;
    }
    if (!(event.key in ARROWS)) return false;
    const [from, to] = [this.cursor, this.cursor.view.beyond(this.cursor, ARROWS[event.key])];
    if (!to) return true;
    this.moveTo(to, to.pearl ? this.say(to.pearl) : "");
    const key = this.edge(from, to);
    if (event.shiftKey || this.boards.classList.contains("pen-down")) {
      this.marks.change({ [key]: this.marks.get(key) === "line" ? "" : "line" });
    }
    return true;
  }

  unfinished(view) {
    return view.edges.filter(({ key }) => (this.marks.get(key) === "line") !== view.wanted.has(key));
  }

  isDone(view) {
    return !this.unfinished(view).length;
  }

  isSolved() {
    return this.views.every((view) => this.isDone(view));
  }

  solution() {
    return Object.fromEntries(this.views.flatMap((view) => [...view.wanted]).map((key) => [key, "line"]));
  }

  mistakes() {
    return this.unfinished(this.cursor.view).map(({ key }) => key).filter((key) => this.marks.get(key));
  }

  hint() {
    if (this.isDone(this.cursor.view)) this.show(this.views.find((view) => !this.isDone(view)));
    const { view } = this.cursor;
    const edges = this.unfinished(view);
    const { key } =
      edges.find(({ key }) => this.marks.get(key)) ?? edges.find(({ ends }) => ends.some((cell) => cell.pearl)) ?? edges[0];
    return { [key]: view.wanted.has(key) ? "line" : "" };
  }

  secretLetter(place, letter) {
    return this.isDone(this.views[place]) ? letter : "";
  }

  draw() {
    for (const [index, view] of this.views.entries()) {
      const done = this.isDone(view);
      const marks = view.edges.filter(({ key }) => this.marks.get(key)).map((edge) => this.drawEdge(edge));
      view.ink.replaceChildren(...(done ? [svg("polygon", { points: view.outline, class: "shape" })] : marks));
      view.picture.classList.toggle("done", done);
      view.tab?.replaceChildren(done ? view.shape : index + 1);
      for (const cell of view.cells) setFlags(cell, { cursor: cell === this.cursor });
      if (done && view.wasDone === false) setTimeout(() => this.leave(view), NEXT_BOARD_DELAY);
      view.wasDone = this.cursor ? done : undefined;
    }
  }

  leave(view) {
    const next = this.views.find((other) => !this.isDone(other));
    if (next && this.cursor.view === view && this.isDone(view)) this.show(next);
  }

  drawEdge({ key, ends: [a, b] }) {
    const wrong = this.flagged.has(key) ? "wrong" : "";
    if (this.marks.get(key) === "line") return stroke([a.y, a.x], [b.y, b.x], { class: `edge ${wrong}` });
    const d = `M${middle((a.x + b.x) / 2) - 4} ${middle((a.y + b.y) / 2) - 4}l8 8m0 -8l-8 8`;
    return svg("path", { d, class: `cross ${wrong}` });
  }
}
