// Filling the grid, or a selected area, and clueing what is bare.
/** @import { Message, Sending } from "#app/types.d.ts" */
/** @import { Asker } from "./asking.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Cell, Entry, Puzzle, State } from "./types.d.ts" */
import { Refusal } from "#app/engine.js";
import { allCells, at, cellsOf, changeEntry, isFinished, keyOf, lockedCells, OPEN, settle, takeClues, write } from "./edits.js";

const NOTHING_TO_FILL = {
  text: "Fill changes only empty cells and blue letters. Those that were typed, locked or opened from a file stay. Drag over an area to refill it.",
};

const freshSeed = () => Math.floor(Math.random() * 1e9);

/** @param {Puzzle} puzzle */
const shapeOf = ({ solution, bars }) => JSON.stringify([solution, bars]);

/** @param {State} state @param {string[][]} grid @param {Cell[]} cells */
function pencil(state, grid, cells) {
  for (const [row, column] of cells) write(state, [row, column], grid[row][column], true);
}

/** The letters that a fill may change: an earlier fill's, and those of banned words. Never locked ones. @param {State} state */
function looseCells({ puzzle, pencilled, values }) {
  const banned = String(values.exclude)
    .toUpperCase()
    .split(/[\s,]+/);
  const unwanted = puzzle.entries.filter(({ letters }) => banned.includes(letters.join(""))).flatMap(cellsOf);
  const [loose, locked] = [new Set([...pencilled, ...unwanted.map(String)]), lockedCells(puzzle)];
  return allCells(puzzle).filter((cell) => loose.has(`${cell}`) && !locked.has(`${cell}`));
}

/**
 * An earlier fill is mended where it has holes or non-words, and made anew only if it has none, or cannot be mended.
 * @param {Desk} desk @param {Asker} asker @param {Sending} sending @returns {Promise<Message[]>}
 */
export async function fill(desk, asker, sending) {
  const [{ state, puzzle }, locked] = [desk, lockedCells(desk.puzzle)];
  const [loose, area] = [looseCells(state), desk.selection.filter((cell) => !locked.has(`${cell}`))];
  if (desk.anchor && !area.length) throw new Refusal("All of this area is locked.");
  const asked = { seed: Number(state.values.seed) || freshSeed(), ...(String(state.values.list).trim() && { list: state.values.list }) };
  const lacksSecret = String(state.values.secret).trim() && !puzzle.secret;
  /** @type {string[][] | null} */
  const patched = area.length || (loose.length && !lacksSecret) ? await asker.ask("patch", { ...asked, area, loose }, sending) : null;
  const bare = structuredClone(state);
  const changed = allCells(puzzle).filter(([row, column]) => patched && patched[row][column] !== at(puzzle, [row, column]));
  if (patched) pencil(bare, patched, changed);
  else for (const cell of loose) write(bare, cell, OPEN);
  settle(bare);
  /** @type {Puzzle} */
  const made = await (patched
    ? asker.ask("clue", { grid: bare.puzzle }, sending)
    : asker.ask("make", { ...asked, grid: bare.puzzle }, sending));
  if (shapeOf(desk.puzzle) !== shapeOf(puzzle)) throw new Refusal("The grid changed during the fill, so that was dropped. Fill it again.");
  const wasFinished = new Set(bare.puzzle.entries.filter(isFinished).map(keyOf));
  const theme = patched ? [] : made.entries.filter((entry) => entry.fixed && !wasFinished.has(keyOf(entry)));
  const open = allCells(puzzle).filter((cell) => at(bare.puzzle, cell) === OPEN);
  desk.change((next) => pencil(next, made.solution, patched ? changed : open), {
    afterwards(next) {
      for (const entry of theme) changeEntry(next, entry, { fixed: true });
      takeClues(next, patched && !next.values.define ? [] : made.entries);
      if (!patched) Object.assign(next.puzzle, { secret: made.secret, right_to_left: made.right_to_left });
    },
  });
  if (patched && !changed.length) return [{ text: "No other fill of this area was found." }];
  // The report says all that the others do, and stays true.
  const notices = patched ? [] : made.notices.filter(({ shortfall, option }) => shortfall || option === "theme" || option === "favour");
  return patched || open.length ? notices : [NOTHING_TO_FILL, ...notices];
}

/** @param {Desk} desk @param {Asker} asker @param {Sending} sending */
export async function clueTheRest(desk, asker, sending) {
  /** @type {{ entries: Entry[], notices: Message[] }} */
  const { entries, notices } = await asker.ask("clue", { grid: { ...desk.puzzle, notices: [] } }, sending);
  desk.change((state) => takeClues(state, entries));
  return notices;
}
