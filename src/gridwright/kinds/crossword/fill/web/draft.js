// A grid that is being edited: rows of "#" for a block, "." for an empty cell, or a letter.
import { BoardView, setFlags, setLetter } from "#player/board.js";

export const [BLOCK, OPEN] = ["#", "."];
const STEPS = { across: [0, 1], down: [1, 0] };
const LARGEST_SIDE = 50;

// Null unless the text is a rectangle. [STAR] is a rebus.
export function parse(text) {
  const cell = (sign) => ("#■*".includes(sign) ? BLOCK : /[\p{L}\d]/u.test(sign) ? sign.replace(/[[\]]/g, "") : OPEN);
  const rows = text.toUpperCase().split("\n").map((line) => (line.match(/\[\w+\]|\S\p{M}*/gu) ?? []).map(cell)).filter((row) => row.length);
  const isRectangle = rows.length && rows.every((row) => row.length === rows[0].length);
  return isRectangle && Math.max(rows.length, rows[0].length) <= LARGEST_SIDE ? rows : null;
}

export function write(rows) {
  return rows.map((row) => row.map((cell) => (/^\w{2,}$/.test(cell) ? `[${cell}]` : cell)).join("")).join("\n");
}

// The cells of the run through a cell, as [row, column].
export function runAt(rows, [y, x], direction) {
  const [down, right] = STEPS[direction];
  const isCell = (step) => ![undefined, BLOCK].includes(rows[y + step * down]?.[x + step * right]);
  let step = 0;
  while (isCell(0) && isCell(step - 1)) step--;
  const cells = [];
  for (; isCell(step); step++) cells.push([y + step * down, x + step * right]);
  return cells;
}

// Every run, and the number of each cell that starts a word.
export function survey(rows) {
  const [runs, numbers] = [[], new Map()];
  rows.forEach((row, y) => row.forEach((_, x) => {
    for (const run of Object.keys(STEPS).map((direction) => runAt(rows, [y, x], direction))) {
      if (`${run[0]}` !== `${y},${x}`) continue;
      runs.push(run);
      if (run.length > 1 && !numbers.has(`${y},${x}`)) numbers.set(`${y},${x}`, numbers.size + 1);
    }
  }));
  return { runs, numbers };
}

// `marks` maps a class to its cells. `fill` is a solution, drawn in another ink than what was typed.
export function picture(rows, numbers, fill, marks) {
  const [height, width] = [rows.length, rows[0].length];
  const tiles = rows.flatMap((row, y) => row.map((cell, x) => {
    return { x, y, block: cell === BLOCK, letter: [BLOCK, OPEN].includes(cell) ? "" : cell, number: numbers.get(`${y},${x}`) };
  }));
  const thin = [...rows.map((_, y) => [0, y, width, y]), ...rows[0].map((_, x) => [x, 0, x, height])];
  const thick = [[0, 0, width, 0], [0, height, width, height], [0, 0, 0, height], [width, 0, width, height]];
  const view = new BoardView({ rows: height, columns: width, ruling: "cells", tiles, thin, thick, holes: [], bars: [] }, false);
  for (const cell of view.cells) if (fill && !cell.block) setLetter(cell, fill[cell.y][cell.x]);
  for (const [name, cells] of Object.entries(marks)) {
    for (const place of cells) setFlags(view.byPlace.get(`${place}`), { [name]: true });
  }
  return view;
}
