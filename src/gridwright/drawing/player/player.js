// Puts games on a page: to play, or as a still preview.
import { button, html } from "#player/dom.js";
import { GAMES } from "#player/games.js";
import { Marks, remember, remembered } from "#player/marks.js";
import { reveal, secretStrip } from "#player/reveal.js";

function phrasebook(phrases) {
  return (key, ...values) => phrases[key].replaceAll("{}", () => values.shift());
}

class Sheet {
  constructor(data, marks, say, heading) {
    this.status = html("p", { class: "status", role: "status" });
    const spoken = html("p", { class: "unseen", "aria-live": "polite" });
    const voice = { say, tell: (text) => this.tell(text), announce: (text) => (spoken.textContent = text) };
    const [View, Rules] = GAMES[data.mode];
    this.game = new View(Rules, data, marks, voice);
    const [strip, boxes] = secretStrip(data.blanks, data.rtl);
    this.boxes = boxes;
    this.header = html("header", {}, html(heading, { dir: "auto" }, data.title), data.tag && html("span", { class: "tag" }, data.tag));
    const lists = this.game.lists();
    this.stage = html("div", { class: "stage" }, this.game.above, this.game.boards, boxes.length > 0 && strip, this.game.dock);
    this.element = html(
      "article",
      { class: `game mode-${data.mode}${data.slashed ? " slashed" : ""}` },
      this.header,
      html("div", { class: "table" }, this.stage, lists.length > 0 && html("div", { class: "lists", dir: data.rtl && "rtl" }, lists)),
      spoken,
    );
  }

  tell(text) {
    this.status.textContent = text;
  }

  draw() {
    this.game.draw();
    this.boxes.forEach(({ element, letter }, place) => (element.textContent = this.game.rules.secretLetter(place, letter)));
  }
}

export function preview(home, { games, phrases }, solved) {
  const sheets = games.map((data) => {
    const sheet = new Sheet(data, new Marks(), phrasebook(phrases), "h2");
    if (solved) sheet.game.marks.change(sheet.game.rules.solution());
    const alphabet = data.alphabet.length > 0 && !data.table.length && html("p", { class: "alphabet-line" }, data.alphabet.join(" "));
    sheet.header.after(html("div", { class: "rules" }, html("p", { dir: "auto" }, (solved && data.note) || data.rules), alphabet));
    sheet.element.classList.add("still");
    sheet.draw();
    return sheet.element;
  });
  home.replaceChildren(...sheets);
}

class PlayedSheet extends Sheet {
  // `onsolved` is told whether that happened just now.
  constructor(data, say, onsolved) {
    super(data, new Marks(data.id), say, "h1");
    const { game } = this;
    Object.assign(this, { say, onsolved });
    game.listen();
    this.undo = button(say("undo"), () => game.marks.undo());
    this.helps = [button(say("check"), () => this.check()), button(say("hint"), () => game.marks.change(game.hint()))];
    this.again = button(say("show_again"), () => onsolved(true), { class: "primary" });
    const clear = button(say("restart"), () => game.marks.clear() && this.tell(say("cleared")));
    const toolbar = html("div", { class: "toolbar" }, this.again, this.undo, this.helps, clear, game.tools);
    const how = html("details", {}, html("summary", {}, say("how")), html("p", {}, data.rules), html("p", {}, say(`how_${data.lines.length ? "lines" : data.mode}`)));
    how.open = matchMedia("(min-width: 56rem)").matches;
    this.header.after(html("div", { class: "rules" }, how), html("div", { class: "controls" }, toolbar, this.status));
    for (const [name, value] of Object.entries({ tabindex: 0, role: "application", "aria-label": `${data.title}. ${say(`how_${data.lines.length ? "lines" : data.mode}`)}` })) {
      game.boards.setAttribute(name, value);
    }
    this.element.addEventListener("keydown", (event) => this.press(event) && event.preventDefault());
    game.marks.onchange = () => this.changed(true);
    this.changed(false);
  }

  press(event) {
    const command = (event.ctrlKey || event.metaKey) && !event.altKey; // Ctrl with Alt is how some keyboards type
    if (command && event.key.toLowerCase() === "z") this.game.marks.undo();
    else if (command) return false;
    else if (!this.solved && this.game.press(event)) return true;
    else if (event.key === "Escape") this.helps[0].focus();
    else return false;
    return true;
  }

  check() {
    const mistakes = new Set(this.game.rules.mistakes(this.game.cursor));
    this.game.flagged = mistakes;
    this.draw();
    this.tell(mistakes.size ? this.say("mistakes", mistakes.size) : `${this.say("all_right")} ${this.game.remark()}`);
  }

  changed(justNow) {
    const { game } = this;
    const wasSolved = this.solved;
    this.solved = game.rules.isSolved();
    game.flagged = new Set(game.flagged.size ? game.rules.mistakes(game.cursor).filter((key) => game.flagged.has(key)) : []);
    this.draw();
    this.tell(this.solved ? this.say("solved") : game.remark());
    this.element.classList.toggle("solved", this.solved);
    this.again.hidden = !this.solved;
    this.undo.disabled = !game.marks.history.length;
    for (const help of this.helps) help.hidden = this.solved;
    if (this.solved && !wasSolved) this.onsolved(justNow);
  }
}

// In a hunt, each game opens only once those before it are solved, and the last ends in the `finale`.
export function play(home, { games, phrases, finale }) {
  const say = phrasebook(phrases);
  const key = `solved ${games[0].id} ${games.length}`;
  const solved = new Set(remembered(key) ?? []);
  const tabs = html("nav", { class: "game-tabs", hidden: games.length < 2 });
  const place = html("div");
  const trail = html("p", { class: "trail", dir: "auto", hidden: !finale?.joined });
  home.replaceChildren(tabs, trail, place);

  function drawTabs(current) {
    tabs.replaceChildren(...games.map((_, index) => button(index + 1, () => open(index), {
      "aria-label": say("puzzle", index + 1),
      "aria-pressed": String(index === current),
      class: solved.has(index) && "done",
      disabled: Boolean(finale) && index > solved.size,
    })));
    trail.textContent = games.map((game, index) => (solved.has(index) ? game.secret : "…")).join(" ");
  }

  function open(index) {
    const sheet = new PlayedSheet(games[index], say, (justNow) => {
      remember(key, [...solved.add(index)]);
      drawTabs(index);
      const next = index + 1 < games.length && { label: say("next"), action: () => open(index + 1) };
      if (justNow) reveal(home, (!next && finale) || games[index], say, next);
    });
    drawTabs(index);
    place.replaceChildren(sheet.element);
    scrollTo(0, 0);
    sheet.game.boards.focus({ preventScroll: true, focusVisible: false });
  }

  const unsolved = games.findIndex((_, index) => !solved.has(index));
  open(unsolved < 0 ? games.length - 1 : unsolved);
}
