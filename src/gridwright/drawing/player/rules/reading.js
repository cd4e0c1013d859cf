// A sheet that is solved in the head. There is one thing to do: ask for its secret.
/** @import { Parts } from "#player/types.d.ts" */

export class ReadingRules {
  /** @param {Parts} parts */
  constructor(...[, , marks]) {
    this.isSolved = () => Boolean(marks.get("shown"));
    this.solution = () => ({ shown: "yes" });
    this.mistakes = () => [];
    this.secretLetter = (/** @type {number} */ _place, /** @type {string} */ letter) => (this.isSolved() ? letter : "");
  }
}
