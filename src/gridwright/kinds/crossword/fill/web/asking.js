// Asks about the grid, with the constructor's options and own word list. That list is kept in IndexedDB, since it is large.
/** @import { Sending } from "#app/types.d.ts" */
/** @import { Form } from "#app/form.js" */
/** @import { Desk } from "./desk.js" */
/** @typedef {{ name: string, content: string, digest: string, words: number }} OwnList the content is in base 64 */
import { download, post, Refusal } from "#app/engine.js";
import { remember, remembered } from "#player/storage.js";
import { IN_THE_DOCUMENT } from "./desk.js";

const FOR_A_NEW_GRID = ["size", "style", "grid", "list"];
const NOT_KEPT = "This browser would not keep the word list: it is full, or private.";

/** @param {(store: IDBObjectStore) => IDBRequest} use @returns {Promise<any>} */
function stored(use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("gridwright", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
    opening.onerror = () => reject(new Refusal(NOT_KEPT));
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("lists", "readwrite");
      const request = use(transaction.objectStore("lists"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(new Refusal(NOT_KEPT));
      opening.result.close();
    };
  });
}

export class Asker {
  /** @type {OwnList | undefined} */ list;
  ready = stored((store) => store.get("own")).then(
    (list) => Object.assign(this, { list }),
    () => {},
  );
  /** @type {Promise<unknown>} */ queue = Promise.resolve();

  /** @param {Desk} desk @param {Form} form */
  constructor(desk, form) {
    this.desk = desk;
    this.form = form;
  }

  /** The constructor's changes to the list, by word. @returns {Record<string, number>} */
  get scores() {
    return remembered("scores") ?? {};
  }

  /** @param {string} word @param {number} score */
  rescore(word, score) {
    if (!remember("scores", { ...this.scores, [word]: score })) throw new Refusal(NOT_KEPT);
  }

  /** @param {string} name @param {object} more @param {Sending} sending */
  async ask(name, more = {}, sending = {}) {
    await this.ready;
    const options = this.form.options();
    for (const key of [...IN_THE_DOCUMENT, ...FOR_A_NEW_GRID]) delete options[key];
    const body = { ...options, grid: this.desk.puzzle, ...more };
    if (!this.list) return post(`app/fill/${name}`, body, sending);
    return this.withList((lexicon) => post(`app/fill/${name}`, { ...body, lexicon }, sending));
  }

  /** One at a time, and never cut off: a server ends a worker that is left, and with it the words that it had ready. @param {string} name @param {object} more @param {AbortSignal} signal */
  async askInTurn(name, more, signal) {
    const answer = this.queue.then(() => (signal.aborted ? undefined : this.ask(name, more)));
    this.queue = answer.catch(() => {});
    await this.queue;
    signal.throwIfAborted();
    return answer;
  }

  /** @template T @param {(lexicon: object) => Promise<T>} call */
  async withList(call) {
    const lexicon = { digest: this.list?.digest, scores: this.scores };
    try {
      return await call(lexicon);
    } catch (error) {
      if (!(error instanceof Refusal) || error.option !== "lexicon") throw error;
      return call({ ...lexicon, content: this.list?.content });
    }
  }

  /** @param {File} file @param {Sending} sending */
  async takeList(file, sending) {
    const address = await new Promise((resolve) => {
      const reader = new FileReader();
      reader.onloadend = () => resolve(reader.result ?? "");
      reader.readAsDataURL(file);
    });
    const content = String(address).split("base64,")[1];
    if (!content) throw new Refusal(`${file.name} is empty.`);
    const { digest, words, notices } = await post("app/lexicon", { content }, sending);
    const list = { name: file.name, content, digest, words };
    await stored((store) => store.put(list, "own"));
    this.list = list;
    return notices;
  }

  async dropList() {
    await stored((store) => store.delete("own"));
    this.list = undefined;
    remember("scores", null);
  }

  /** @param {Sending} sending */
  downloadList(sending) {
    return this.withList((lexicon) => download("app/lexicon-file", lexicon, sending));
  }
}
