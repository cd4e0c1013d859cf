// Words in which each number stands for one letter, and each letter has one number. A cell's key is its number.
/** @import { Cell, Changes } from "#player/types.d.ts" */
import { WordsRules } from "#player/rules/words.js";

export class CipherRules extends WordsRules {
  /** @param {Cell} cell */
  rank({ x, y }) {
    return 1000 * y + (this.data.rtl ? -x : x);
  }

  /** @param {string} key */
  letterOf(key) {
    const cell = this.cells.find((cell) => cell.key === key);
    return cell ? this.shown(cell) : "";
  }

  /** A letter leaves the number that had it, unless it was given there. @param {Cell} cell @param {string} letter @returns {Changes} */
  written(cell, letter) {
    const holder = this.cells.find((other) => this.shown(other) === letter);
    return cell.letter || holder?.letter ? {} : { ...(holder && { [holder.key]: "" }), [cell.key]: letter };
  }

  /** @param {number} place */
  secretLetter(place) {
    return this.letterOf(this.data.blanks.flat().filter((blank) => blank.boxed)[place].order);
  }
}
