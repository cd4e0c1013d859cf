// Editing a made puzzle's clues. The document changes and the layout does not.
/** @typedef {{ answer: string, clue: string, label: string, path: (string | number)[] }} Slot */
import { post } from "#app/server.js";
import { html } from "#player/dom.js";

/**
 * `edits` outlasts the puzzles, so that a clue is kept in the next layout, until the list itself changes it.
 * @param {object[]} puzzles @param {Record<string, string>} edits @param {AbortSignal} [signal]
 */
export async function applyEdits(puzzles, edits, signal) {
  /** @type {{ slots: Slot[] }} */
  const { slots } = await post("clue-slots", { puzzles }, signal);
  return slots.map(({ answer, clue, label, path }) => {
    const key = JSON.stringify([answer, clue]);
    const holder = path.slice(0, -1).reduce((part, step) => part[step], Object(puzzles));
    const edit = (/** @type {string} */ text) => {
      edits[key] = holder[path[path.length - 1]] = text;
      if ("clue_source" in holder) Object.assign(holder, { clue_source: text ? "user" : null, defined: false });
    };
    if (key in edits) edit(edits[key]);
    return { label, value: edits[key] ?? clue, edit };
  });
}

/** @param {object[]} puzzles @param {Record<string, string>} edits @param {() => void} onchange @param {AbortSignal} [signal] */
export async function editClues(puzzles, edits, onchange, signal) {
  const fields = (await applyEdits(puzzles, edits, signal)).map(({ label, value, edit }) => {
    const input = html("input", { value, dir: "auto", maxlength: 1000 });
    input.addEventListener("input", () => {
      edit(input.value.trim());
      onchange();
    });
    return html("label", {}, html("span", {}, label), input);
  });
  document.querySelector("#clue-editor .clue-fields")?.replaceChildren(...fields);
  document.querySelector("#clue-editor")?.toggleAttribute("hidden", !fields.length);
}
