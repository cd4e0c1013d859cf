// One game on a page, as it looks before anyone plays it.
/** @import { Collection, Data } from "#player/types.d.ts" */
/** @import { Game } from "#player/game.js" */
import { html } from "#player/dom.js";
import { GAMES } from "#player/games.js";
import { Marks } from "#player/marks.js";
import { secretStrip } from "#player/reveal.js";

/** @param {Record<string, string>} phrases */
export function phrasebook(phrases) {
  return (/** @type {string} */ key, /** @type {unknown[]} */ ...values) => phrases[key].replaceAll("{}", () => String(values.shift()));
}

export class Sheet {
  /** @param {Data} data @param {Marks} marks @param {ReturnType<typeof phrasebook>} say @param {string} heading */
  constructor(data, marks, say, heading) {
    this.status = html("p", { class: "status", role: "status" });
    const spoken = html("p", { class: "unseen", "aria-live": "polite" });
    const voice = { say, tell: this.tell.bind(this), announce: (/** @type {string} */ text) => spoken.replaceChildren(text) };
    const [View, Rules] = /** @type {any[]} */ (GAMES[data.mode]);
    /** @type {Game<any>} */
    this.game = new View(Rules, data, marks, voice);
    const { strip, boxes } = secretStrip(data.blanks, data.rtl);
    this.boxes = boxes;
    this.strip = strip;
    this.header = html("header", {}, html(heading, { dir: "auto" }, data.title), data.tag && html("span", { class: "tag" }, data.tag));
    const lists = this.game.lists();
    const stage = html("div", { class: "stage" }, this.game.above, this.game.boards, boxes.length > 0 && strip, this.game.dock);
    this.element = html(
      "article",
      { class: `game mode-${data.mode}${data.slashed ? " slashed" : ""}` },
      this.header,
      html("div", { class: "table" }, stage, lists.length > 0 && html("div", { class: "lists", dir: data.rtl && "rtl" }, lists)),
      spoken,
    );
  }

  /** @param {string} text */
  tell(text) {
    this.status.textContent = text;
  }

  draw() {
    this.game.draw();
    for (const [place, { element, letter }] of this.boxes.entries()) element.textContent = this.game.rules.secretLetter(place, letter);
  }
}

/** @param {Collection} collection @param {boolean} solved @returns {HTMLElement[]} */
export function stills({ games, phrases }, solved) {
  return games.map((data) => {
    const sheet = new Sheet(data, new Marks(), phrasebook(phrases), "h2");
    if (solved) sheet.game.marks.change(sheet.game.rules.solution());
    const alphabet = data.alphabet.length > 0 && !data.table.length && html("p", { class: "alphabet-line" }, data.alphabet.join(" "));
    sheet.header.after(html("div", { class: "rules" }, html("p", { dir: "auto" }, (solved && data.note) || data.rules), alphabet));
    sheet.element.classList.add("still");
    sheet.draw();
    return sheet.element;
  });
}
