// The editor's one state, with its history and the cursor. Every pane draws from here, and changes go through `change`.
/** @import { Message } from "#app/types.d.ts" */
/** @import { Cell, Direction, Entry, Place, Puzzle, State } from "./types.d.ts" */
import { allCells, at, entryAt, keyOf, labelOf, settle, symmetryOf } from "./edits.js";

const UNDO_STEPS = 300;
export const IN_THE_DOCUMENT = /** @type {const} */ (["title", "author", "copyright", "note", "intro", "show_lengths"]);

/** @param {Puzzle} puzzle */
const shapeOf = ({ solution, bars, circles, shaded }) => JSON.stringify([solution, bars, circles, shaded]);

export class Desk {
  /** @type {string[]} */ past = [];
  /** @type {string[]} */ future = [];
  /** @type {Cell} */ cursor = [0, 0];
  /** @type {Direction} */ direction = "across";
  /** The selection's other corner. @type {Cell | undefined} */ anchor;
  /** @type {(() => void)[]} */ onchange = [];
  /** @type {(() => void)[]} */ onmove = [];
  run = "";

  /** @param {State} state @param {(message: Message) => void} tell */
  constructor(state, tell) {
    this.state = state;
    this.tell = tell;
  }

  /** @param {string} text */
  refuse(text) {
    this.tell({ text, shortfall: true });
  }

  get puzzle() {
    return this.state.puzzle;
  }

  get opened() {
    return this.state.opened ?? 0;
  }

  /** The word at the cursor. */
  get entry() {
    return entryAt(this.puzzle, this.cursor, this.direction);
  }

  /** @returns {Place} */
  get place() {
    return { row: this.cursor[0], col: this.cursor[1], direction: this.direction };
  }

  get selection() {
    const { anchor, cursor } = this;
    const isBetween = (/** @type {Cell} */ cell) => cell.every((at, axis) => anchor && (at - anchor[axis]) * (at - cursor[axis]) <= 0);
    return allCells(this.puzzle).filter(isBetween);
  }

  /**
   * Whether it was made: one that would break a locked word is not. Changes of one `run`, such as the keystrokes in a
   * field, are undone together. `afterwards` sees the entries as they have become.
   * @param {(state: State) => void} edit @param {{ run?: string, afterwards?: (state: State) => void, isWhole?: boolean }} how
   */
  change(edit, { run = "", afterwards, isWhole = false } = {}) {
    const before = JSON.stringify(this.state);
    /** @type {State} */ const next = JSON.parse(before);
    edit(next);
    if (!isWhole && shapeOf(next.puzzle) !== shapeOf(this.puzzle)) {
      settle(next);
      Object.assign(next.puzzle, { notices: [], unplaced: [] });
      const words = new Map(next.puzzle.entries.map((entry) => [keyOf(entry), `${entry.letters}`]));
      const broken = this.puzzle.entries.find((entry) => entry.fixed && words.get(keyOf(entry)) !== `${entry.letters}`);
      if (broken) {
        this.refuse(`${labelOf(broken)} is locked. Unlock it to change it.`);
        return false;
      }
    }
    afterwards?.(next);
    if (JSON.stringify(next) === before) return true;
    if (!run || run !== this.run) this.past = [...this.past.slice(1 - UNDO_STEPS), before];
    [this.future, this.run] = [[], run];
    this.show(next);
    return true;
  }

  /** Another crossword takes this one's place. @param {Puzzle} puzzle @param {Cell[]} pencilled */
  open(puzzle, pencilled = []) {
    this.anchor = undefined;
    this.change((state) => Object.assign(state, stateFor(puzzle, state.values, pencilled), { opened: this.opened + 1 }), { isWhole: true });
  }

  /** @param {"past" | "future"} from */
  step(from) {
    const state = this[from].pop();
    if (!state) return;
    this[from === "past" ? "future" : "past"].push(JSON.stringify(this.state));
    this.run = "";
    this.show(JSON.parse(state));
  }

  /** @param {State} state */
  show(state) {
    this.state = state;
    if (!at(this.puzzle, this.cursor)) [this.cursor, this.anchor] = [[0, 0], undefined];
    for (const listener of this.onchange) listener();
  }

  /** @param {Cell} cell @param {Direction} direction @param {Cell} [anchor] */
  move(cell, direction = this.direction, anchor = undefined) {
    if (at(this.puzzle, cell)) this.cursor = cell;
    [this.direction, this.anchor] = [direction, anchor];
    for (const listener of this.onmove) listener();
  }

  /** @param {Place | Entry} place */
  enter({ row, col, direction }) {
    this.move([row, col], direction);
  }
}

/** @param {Puzzle} puzzle @param {State["values"]} values @param {Cell[]} pencilled @returns {State} */
export function stateFor(puzzle, values, pencilled = []) {
  const own = { secret: puzzle.secret?.text ?? "", lang: puzzle.lang === "en" ? "" : puzzle.lang, keep_accents: puzzle.keep_accents };
  return { puzzle, pencilled: pencilled.map(String), clues: {}, waiting: {}, values: { ...values, ...own }, symmetry: symmetryOf(puzzle) };
}
