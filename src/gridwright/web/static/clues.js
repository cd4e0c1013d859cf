// Editing a made puzzle's clues. The document changes and the layout does not.
import { html } from "#player/dom.js";

// Each clue of a document, with a way to set it.
function cluesOf(puzzle) {
  if (puzzle.entries) {
    const entries = puzzle.kind === "crossword" || puzzle.show_clues ? [...puzzle.entries] : [];
    entries.sort((a, b) => a.direction?.localeCompare(b.direction) || a.number - b.number);
    return entries.map((entry) => ({
      answer: entry.answer,
      label: entry.number ? `${entry.number} ${entry.direction}: ${entry.answer}` : entry.answer,
      text: entry.clue,
      set: (clue) => Object.assign(entry, { clue }, entry.defined && { defined: false }),
    }));
  }
  if (!puzzle.clues) return [];
  const grids = puzzle.layers ?? [puzzle.solution, puzzle.solution[0].map((_, x) => puzzle.solution.map((row) => row[x]))];
  return [...new Set(grids.flat().map((row) => row.join("")))].slice(1).map((word) => ({
    answer: word,
    label: word,
    text: puzzle.clues[word] ?? "",
    set: (clue) => (clue ? (puzzle.clues[word] = clue) : delete puzzle.clues[word]),
  }));
}

// `edits` outlasts the puzzle, so that a clue is kept in the next layout, until the list itself changes it.
export function applyEdits(puzzles, edits) {
  return puzzles.flatMap(cluesOf).map((clue) => {
    const key = JSON.stringify([clue.answer, clue.text]);
    if (key in edits) clue.set(edits[key]);
    return { ...clue, key };
  });
}

export function editClues(puzzles, edits, onchange) {
  const editor = document.getElementById("clue-editor");
  const fields = applyEdits(puzzles, edits).map(({ key, label, text, set }) => {
    const oninput = ({ target }) => {
      set((edits[key] = target.value.trim()));
      onchange();
    };
    return html("label", {}, html("span", {}, label), html("input", { value: edits[key] ?? text, dir: "auto", maxlength: 1000, oninput }));
  });
  editor.querySelector(".clue-fields").replaceChildren(...fields);
  editor.hidden = !fields.length;
}
