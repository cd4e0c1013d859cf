// What every page's script needs: its elements, its addresses, and places for messages.
/** @import { Message } from "#app/types.d.ts" */
import { html } from "#player/dom.js";

export const PAGE = document.documentElement.dataset.page ?? "";

/** @param {string} id */
export const element = (id) => /** @type {HTMLInputElement & HTMLDialogElement & HTMLAnchorElement} */ (document.getElementById(id));

/** @param {string} selector @param {ParentNode} within */
export const every = (selector, within = document) => /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {string} page @param {Record<string, string>} query */
export const addressOf = (page, query) => `${page}${document.documentElement.dataset.suffix}?${new URLSearchParams(query)}`;

/** @param {number} number @param {string} noun */
export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Element} place @param {Message[]} messages */
export function say(place, messages) {
  place.replaceChildren(...messages.map(({ text, shortfall }) => html("p", { class: shortfall ? "error" : "notice" }, text)));
}

/** Until its script is ready, a page takes no input, which it would lose. */
export function wake() {
  for (const part of every("main [inert]")) part.inert = false;
}

for (const control of every("dialog [data-close]")) control.onclick = () => control.closest("dialog")?.close();
