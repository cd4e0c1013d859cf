// The work that this browser keeps, each piece under a key of its own.
/** @import { Saved } from "#app/types.d.ts" */
import { addressOf, element, every, PAGE, say } from "#app/page.js";
import { html } from "#player/dom.js";
import { remember, remembered, rememberedKeys } from "#player/storage.js";

export const VERSION = 1;
export const FULL = "This browser would not keep your work: it is full, or private. Download it, or make room in My puzzles.";

export const freshId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @param {any} work @returns {work is Saved} */
export const isWork = (work) =>
  [work?.id, work?.page, work?.title].every((text) => typeof text === "string") &&
  /^[\w-]+$/.test(work.page) &&
  Number.isFinite(work.changed) &&
  Object(work.state) === work.state;

/** The newest first. */
export function savedWorks() {
  const works = rememberedKeys("work.").map(remembered).filter(isWork);
  return works.sort((a, b) => b.changed - a.changed);
}

/** @param {Saved} work */
export const store = (work) => remember(`work.${work.id}`, work);

/** @param {string} id */
export const remove = (id) => remember(`work.${id}`, null);

/** @param {Saved} work */
export const addressOfWork = ({ page, id }) => addressOf(page, { work: id });

/** @param {string | undefined} id @returns {any} */
export const stateOf = (id) => remembered(`work.${id}`)?.state;

/** Whether it could. @param {string} page @param {string} title @param {object} state */
export function continueOn(page, title, state, id = freshId()) {
  const work = { version: VERSION, id, page, title, changed: Date.now(), state };
  if (!store(work)) return false;
  location.href = addressOfWork(work);
  return true;
}

/** The piece on this page. It gets its id, and the page its address, when it is first kept. */
export class Work {
  constructor() {
    const id = new URLSearchParams(location.search).get("work");
    const found = id && remembered(`work.${id}`);
    /** @type {Saved | undefined} */
    this.saved = isWork(found) && found.page === PAGE && found.version <= VERSION ? found : undefined;
    const missing = html("p", { class: "error" }, "That work is not in this browser. A backup from My puzzles brings it.");
    if (id && !this.saved) every("main")[0].prepend(html("div", { class: "messages spaced" }, missing));
  }

  /** If another tab has changed it meanwhile, both are kept. @param {string} title @param {object} state */
  keep(title, state) {
    const stored = this.saved && remembered(`work.${this.saved.id}`);
    const id = this.saved && (!stored || stored.changed === this.saved.changed) ? this.saved.id : freshId();
    const work = { version: VERSION, id, page: PAGE, title: title.slice(0, 80), changed: Date.now(), state };
    if (!store(work)) return say(element("take-messages"), [{ text: FULL, shortfall: true }]);
    if (id !== this.saved?.id) history.replaceState(null, "", `?work=${id}`);
    this.saved = work;
  }

  /** What version 0.1.0 kept of this page's form, if this tab has been open since then. @returns {any} */
  static olderForm() {
    try {
      return JSON.parse(sessionStorage.getItem(`gridwright.${location.pathname}${location.search}`) ?? "null");
    } catch {
      return null;
    }
  }
}
