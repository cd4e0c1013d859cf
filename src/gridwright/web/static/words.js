// The ways to fill the table of words: a pasted text, a file or a topic. It shows how a text was read, and reads it again on request.
/** @import { Row } from "#app/types.d.ts" */
/** @import { Form } from "#app/form.js" */
import { post, Refusal } from "#app/engine.js";
import { Latest } from "#app/latest.js";
import { counted, element, every, say } from "#app/page.js";
import { WordTable } from "#app/word-table.js";
import { html } from "#player/dom.js";

const FEWEST_OF_THE_EXAMPLE = 3; // with fewer of its words left, its title and secret go too

export class Words {
  /** @type {Row[]} */ example = JSON.parse(element("words").dataset.rows ?? "[]");
  /** Rows that the next list replaces: the example's or a topic's, unless they were edited. @type {Set<Row>} */ ours = new Set();
  /** Those that a second reading replaces. @type {Set<Row>} */ read = new Set();
  /** @type {{ name: string, content: Blob } | undefined} */ source;
  topicTitle = "";
  choices = every("[data-reads]");

  /** @param {Form} form @param {() => void} onchange @param {() => void} onbusy */
  constructor(form, onchange, onbusy) {
    this.form = form;
    this.onchange = onchange;
    this.table = new WordTable({
      onedit: (row) => this.edited(row),
      onremove: () => this.offerUndo(),
      onpaste: (text) => this.paste(text),
      topic: () => form.text("topic"),
    });
    this.filling = new Latest(
      (signal) => (this.source ? this.readSource(this.source, signal) : this.takeTopic(signal)),
      (refusal) => this.report("", [refusal]),
      onbusy,
    );
    this.wantedTopic = "";
    this.restore({ rows: this.example, areOurs: true });
    this.listen();
  }

  get state() {
    const { rows } = this.table;
    return { rows, areOurs: rows.every((row) => this.ours.has(row)), topicTitle: this.topicTitle };
  }

  /** @param {{ rows: Row[], areOurs?: boolean, topicTitle?: string }} state */
  restore({ rows, areOurs = false, topicTitle = "" }) {
    this.table.rows = rows.map(({ answer, clue }) => ({ answer: String(answer ?? ""), clue: String(clue ?? "") }));
    [this.ours, this.topicTitle] = [new Set(areOurs ? this.table.rows : []), topicTitle];
  }

  /** Waits for a list that is being read. */
  async settled() {
    if (this.filling.isBusy) await this.filling.settled();
  }

  listen() {
    const [paste, file] = [element("paste"), element("list-file")];
    const take = () => {
      if (paste.value.trim()) this.paste(paste.value);
    };
    paste.addEventListener("input", (event) => /^insertFrom|^$/.test(/** @type {InputEvent} */ (event).inputType ?? "") && take());
    paste.addEventListener("change", take);
    file.addEventListener("change", () => {
      const chosen = file.files?.[0];
      if (chosen) this.open(chosen.name, chosen);
    });
    file.addEventListener("click", () => Object.assign(file, { value: "" }));
    for (const choice of this.choices) choice.addEventListener("input", () => this.filling.soon());
    element("clear-words").onclick = () => {
      this.forgetSource();
      this.replace([]);
    };
    element("choose-topic").onclick = () => element("topics").showModal();
    element("topic-search").oninput = () => filterTopics(element("topic-search").value);
    for (const topic of every("#topics section button")) topic.onclick = () => this.choose(topic.value);
  }

  /** @param {string} topic */
  choose(topic) {
    element("topics").close();
    this.forgetSource();
    this.wantedTopic = topic;
    this.filling.soon(0);
  }

  /** Picks a topic's words again, if none has been edited. */
  suitTopic() {
    const { areOurs, topicTitle } = this.state;
    if (areOurs && topicTitle && this.form.text("topic")) this.choose(this.form.text("topic"));
  }

  /** @param {string} text */
  paste(text) {
    element("paste").value = "";
    this.open("the pasted text", new Blob([text]));
  }

  /** @param {string} name @param {Blob} content */
  open(name, content) {
    this.forgetSource();
    this.source = { name, content };
    this.filling.soon(0);
  }

  forgetSource() {
    this.filling.cancel();
    [this.source, this.read] = [undefined, new Set()];
    for (const choice of this.choices) Object.assign(choice, choice.type === "checkbox" ? { checked: false } : { value: "" });
    element("reading").hidden = true;
  }

  /** @param {AbortSignal} signal */
  async takeTopic(signal) {
    const { audience, difficulty, seed } = this.form.options();
    const { title, words } = await post("app/topic", { topic: this.wantedTopic, audience, difficulty, seed }, { signal });
    this.replace(
      words.map((/** @type {string} */ answer) => ({ answer, clue: "" })),
      () => {
        this.form.set({ topic: this.wantedTopic, lang: "", title: this.form.text("title") || title });
        [this.ours, this.topicTitle] = [new Set(this.table.rows), title];
      },
    );
  }

  /** The list joins the words that are the maker's own. @param {{ name: string, content: Blob }} source @param {AbortSignal} signal */
  async readSource({ name, content }, signal) {
    const chosen = this.choices.map(({ dataset, type, checked, value }) => [
      dataset.reads ?? "",
      type === "checkbox" ? String(checked) : value,
    ]);
    const query = new URLSearchParams([["lang", this.form.text("lang") || "en"], ["name", name], ...chosen.filter(([, value]) => value)]);
    const reading = await post(`app/list?${query}`, content, { signal });
    /** @type {Row[]} */
    const rows = reading.entries.map((/** @type {Row} */ { answer, clue }) => ({ answer, clue }));
    const own = this.table.rows.filter((row) => !this.ours.has(row) && !this.read.has(row));
    const clued = rows.filter(({ clue }) => clue).length;
    const added = own.length ? `, and added them to your ${own.length}` : "";
    this.offerChoices(reading);
    this.report(
      rows.length ? `Read ${counted(rows.length, "word")} and ${counted(clued, "clue")} from ${name}${added}.` : `Could not read ${name}.`,
      reading.notices,
    );
    if (!rows.length) throw new Refusal(reading.notices[0].text);
    this.read = new Set(rows);
    this.replace([...own, ...rows], () => this.form.set({ title: this.form.text("title") || reading.title }));
  }

  /** @param {string} summary @param {import("#app/types.d.ts").Message[]} messages */
  report(summary, messages) {
    element("reading").hidden = false;
    if (summary || !this.source) element("reading-summary").textContent = summary;
    say(element("reading-messages"), messages);
    const [choices] = every("#reading details");
    choices.hidden = !this.source;
    if (messages.some(({ shortfall }) => shortfall)) choices.setAttribute("open", "");
  }

  /** @param {{ sheets: string[], columns?: string[], chosen?: (number | null)[] }} reading */
  offerChoices({ sheets, columns = [], chosen = [] }) {
    const offer = (/** @type {string} */ name, /** @type {string[]} */ labels, /** @type {number | null} */ guess = null) => {
      const select = /** @type {HTMLInputElement} */ (this.choices.find(({ dataset }) => dataset.reads === name));
      const { value } = select;
      const first = html("option", { value: "" }, !value && guess !== null && labels[guess] ? `Guess: ${labels[guess]}` : "Guess");
      select.replaceChildren(
        first,
        ...labels.map((label, index) => html("option", { value: index + 1, selected: value === `${index + 1}` }, label)),
      );
      /** @type {HTMLElement} */ (select.parentElement).hidden = labels.length < 2;
    };
    const labels = columns.map((label, index) => `${index + 1}: ${label}`);
    offer("sheet", sheets);
    offer("answer_column", labels, chosen[0]);
    offer("clue_column", labels, chosen[1]);
    if (sheets.length > 1) every("#reading details")[0].setAttribute("open", "");
  }

  /** @param {Row[]} rows @param {() => void} [then] */
  replace(rows, then) {
    this.offerUndo();
    this.table.rows = rows;
    this.form.dropExample("title", "secret");
    this.form.set({ topic: "", ...(this.form.text("title") === this.topicTitle && { title: "" }) });
    this.topicTitle = "";
    then?.();
    this.onchange();
  }

  /** To go back to things as they stand now. */
  offerUndo() {
    const [before, { title, secret, topic }] = [structuredClone(this.state), this.form.values()];
    element("undo-words").hidden = false;
    element("undo-words").onclick = () => {
      this.forgetSource();
      const ownTitle = this.form.text("title") !== this.topicTitle && this.form.text("title");
      this.form.set({ topic, title: ownTitle || title, secret: this.form.text("secret") || secret });
      this.restore(before);
      element("undo-words").hidden = true;
      element("clear-words").focus();
      this.onchange();
    };
  }

  /** @param {Row} row */
  edited(row) {
    this.ours.delete(row);
    this.read.delete(row);
    if (this.table.bodies.has(row)) element("undo-words").hidden = true;
    const words = new Set(this.table.words.map(({ answer }) => answer));
    const left = this.example.filter(({ answer }) => words.has(answer)).length;
    if (this.example.length && left < FEWEST_OF_THE_EXAMPLE && !this.topicTitle) this.form.dropExample("title", "secret", "topic");
    this.onchange();
  }
}

/** @param {string} text */
function filterTopics(text) {
  const wanted = text.trim().toLowerCase();
  for (const topic of every("#topics section button"))
    topic.hidden = !`${topic.textContent} ${topic.dataset.keywords}`.toLowerCase().includes(wanted);
  for (const group of every("#topics section")) group.hidden = !group.querySelector("button:not([hidden])");
  element("no-topic").hidden = every("#topics section:not([hidden])").length > 0;
}
