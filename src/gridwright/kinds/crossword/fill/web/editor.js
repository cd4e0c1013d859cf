// The grid editor. The grid lives in its text field, so it outlasts a reload with the other options.
import { editClues } from "#app/clues.js";
import { BLOCK, OPEN, parse, picture, runAt, survey, write } from "./draft.js";
import { Options } from "#app/form.js";
import { latestOnly } from "#app/latest.js";
import { ARROWS, button } from "#player/dom.js";
import { post, Refusal } from "#app/server.js";
import { offerDownloads, offerLink, printOptions } from "#app/taking.js";

const element = (id) => document.getElementById(id);
const [form, board, slotLetters] = ["options", "board", "slot-letters"].map(element);
const history = [];
let [cursor, direction, blamed, view] = [[0, 0], "across", [], null];

const options = new Options(form, (name) => {
  if (name === "grid") {
    const typed = parse(form.elements.grid.value);
    if (typed) change(typed, form.elements.grid.value);
    else options.show([new Refusal("Every row must have the same number of cells, and 50 at most.", "grid")]);
  } else if (["title", "note", "author", "copyright"].includes(name) && puzzle) {
    puzzle[name] = form.elements[name].value;
    soon(publish);
  } else suggest();
});
let rows = parse(form.elements.grid.value) ?? parse(form.elements.grid.defaultValue);
let puzzle = options.extras.puzzle;

const soon = latestOnly((refusal) => {
  blamed = refusal.cells;
  // A fault of the grid is shown under the grid, not beside its text.
  options.show([refusal.option === "grid" ? new Refusal(refusal.text) : refusal]);
  draw();
});
const suggestSoon = latestOnly((refusal) => offerWords([], refusal.text), form.querySelector(".slot"));

function request() {
  const { size, list, ...others } = options.read();
  return { ...others, grid: write(rows), clues: options.extras.theme ?? [] };
}

function change(next, text = write(next), filled = null) {
  history.push({ rows, puzzle });
  show(next, text, filled);
}

function show(next, text, filled) {
  [rows, puzzle, blamed] = [next, filled, []];
  cursor = [Math.min(cursor[0], rows.length - 1), Math.min(cursor[1], rows[0].length - 1)];
  options.extras.puzzle = puzzle;
  if (text !== form.elements.grid.value) form.elements.grid.value = text;
  options.keep();
  options.show([]);
  element("take").hidden = element("clue-editor").hidden = true;
  // This also cancels a fill of the grid as it was.
  soon(async (signal) => {
    if (!puzzle) return;
    await editClues([puzzle], (options.extras.clues ??= {}), () => soon(publish), signal);
    await publish(signal);
    options.show(puzzle.notices.map((notice) => (notice.option === "grid" ? { ...notice, option: null } : notice)));
  }, 0);
  draw();
  suggest();
}

async function publish(signal) {
  options.keep();
  offerLink((await post("play", { puzzles: [puzzle] }, signal)).link);
  element("take").hidden = false;
}

function set(changes) {
  const next = rows.map((row) => [...row]);
  for (const [[y, x], cell] of changes) next[y][x] = cell;
  if (write(next) !== write(rows)) change(next);
}

function toggleBlock() {
  const [y, x] = cursor;
  const opposite = [rows.length - 1 - y, rows[0].length - 1 - x];
  const cells = element("symmetry").checked ? [cursor, opposite] : [cursor];
  set(rows[y][x] === BLOCK ? cells.filter(([y, x]) => rows[y][x] === BLOCK).map((cell) => [cell, OPEN]) : cells.map((cell) => [cell, BLOCK]));
}

function draw() {
  const { runs, numbers } = survey(rows);
  const run = runAt(rows, cursor, direction);
  const marks = { active: run, cursor: [cursor], wrong: blamed, shaded: puzzle?.secret?.cells ?? [] };
  view = picture(rows, numbers, puzzle?.solution, marks);
  board.replaceChildren(view.element);
  const short = runs.filter((run) => run.length < 3).length;
  const blocks = rows.flat().filter((cell) => cell === BLOCK).length;
  element("facts").textContent = `${runs.filter((run) => run.length > 1).length} words, ${blocks} blocks${short ? `, ${short} runs under three cells` : ""}.`;
  slotLetters.disabled = run.length < 2;
  slotLetters.labels[0].textContent = run.length < 2 ? "Word" : `${numbers.get(`${run[0]}`)} ${direction}, ${run.length} letters`;
  if (document.activeElement !== slotLetters) slotLetters.value = run.map(([y, x]) => rows[y][x]).join("");
  element("undo").disabled = !history.length;
  element("keep").disabled = !puzzle;
  element("fill").textContent = puzzle ? "Fill again" : "Fill";
}

function move(to, turn = direction) {
  if (rows[to[0]]?.[to[1]]) [cursor, direction] = [to, turn];
  const cell = rows[cursor[0]][cursor[1]];
  element("spoken").textContent = `Row ${cursor[0] + 1}, column ${cursor[1] + 1}: ${{ [BLOCK]: "block", [OPEN]: "empty" }[cell] ?? cell}`;
  draw();
  suggest();
}

function setWord(letters) {
  set(runAt(rows, cursor, direction).map((cell, at) => [cell, letters[at] ?? OPEN]));
}

function offerWords(words, remark) {
  element("fitting").replaceChildren(...words.map((word) => button(word, () => (setWord([...word]), board.focus()))));
  element("fitting-count").textContent = remark;
}

function suggest() {
  const run = runAt(rows, cursor, direction);
  offerWords([], "");
  suggestSoon(async (signal) => {
    if (run.length < 2 || !run.some(([y, x]) => rows[y][x] === OPEN)) return;
    const slot = { row: cursor[0], col: cursor[1], direction };
    const { words, total, consistent } = await post("fill/words", { ...request(), ...slot }, signal);
    const fit = `${total.toLocaleString("en")} ${total === 1 ? "word fits" : "words fit"}`;
    offerWords(words, consistent || !total ? `${fit}.` : `${fit} here, but the grid cannot be finished as it is.`);
  });
}

board.onclick = (event) => {
  const cell = view.pointOf(event).map(Math.floor);
  const again = `${cell}` === `${cursor}`;
  if (element("blocks").getAttribute("aria-pressed") === "true") (move(cell), toggleBlock());
  else move(cell, again ? (direction === "across" ? "down" : "across") : direction);
};

board.onkeydown = (event) => {
  const { key } = event;
  const along = (step) => (direction === "across" ? [cursor[0], cursor[1] + step] : [cursor[0] + step, cursor[1]]);
  const here = () => rows[cursor[0]][cursor[1]];
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z") return;
    element("undo").click();
  } else if (key in ARROWS) move([cursor[0] + ARROWS[key][0], cursor[1] + ARROWS[key][1]]);
  else if (key === " ") move(cursor, direction === "across" ? "down" : "across");
  else if (key === "." || key === "#") toggleBlock();
  else if (key === "Backspace" || key === "Delete") {
    if (key === "Backspace" && [OPEN, BLOCK].includes(here())) move(along(-1));
    if (here() !== BLOCK) set([[cursor, OPEN]]);
  } else if (/^[\p{L}\d]$/u.test(key)) {
    if (here() !== BLOCK) set([[cursor, key.toUpperCase()]]);
    move(along(1));
  } else return;
  event.preventDefault();
};

slotLetters.oninput = () => setWord(slotLetters.value.toUpperCase().replace(/[?_]/g, OPEN).match(/[\p{L}\d.]/gu) ?? []);
slotLetters.onblur = draw;
element("blocks").onclick = ({ target }) => target.setAttribute("aria-pressed", target.getAttribute("aria-pressed") !== "true");
element("keep").onclick = () => change(puzzle.solution, undefined, puzzle);
element("fill").onclick = () => soon(async (signal) => change(rows, undefined, await post("fill", request(), signal)), 0);

element("undo").onclick = () => {
  const before = history.pop();
  show(before.rows, write(before.rows), before.puzzle);
};

element("blank").onclick = () => {
  const [height, width = height] = form.elements.size.value.match(/\d+/g)?.map(Number) ?? [];
  if (Math.min(height, width) >= 2 && Math.max(height, width) <= 50) change(Array.from({ length: height }, () => Array(width).fill(OPEN)));
  else options.show([new Refusal("Give a size from 2 to 50, such as 15 or 11x13.", "size")]);
};

element("make-pattern").onclick = () => soon(async (signal) => {
  const { grid, ...asked } = options.read();
  const made = await post("fill", asked, signal);
  const pattern = made.solution.map((row) => row.map((cell) => (cell === BLOCK ? BLOCK : OPEN)));
  const theme = made.entries.filter((entry) => entry.fixed);
  options.extras.theme = theme.map(({ answer, clue }) => ({ answer, clue }));
  for (const { row, col, direction, letters } of theme) {
    letters.forEach((letter, at) => (pattern[row + at * (direction === "down")][col + at * (direction !== "down")] = letter));
  }
  change(pattern, undefined, made);
}, 0);

offerDownloads((button) => ({ puzzles: [puzzle], ...printOptions(), solution: button.format === "txt" }));
show(rows, write(rows), puzzle);
