// Talks to the API. Every failure is thrown as a Refusal, with a message fit to show.
import { html } from "#player/dom.js";

const BODY_BYTES = 2e6;

export class Refusal extends Error {
  constructor(message, option = null, cells = []) {
    super(message);
    Object.assign(this, { text: message, option, cells, shortfall: true });
  }
}

async function send(route, body, signal) {
  const content = body instanceof Blob ? body : new Blob([JSON.stringify(body)], { type: "application/json" });
  // The server says the same, but a browser that is still sending does not hear it.
  if (content.size > BODY_BYTES) throw new Refusal(`This is larger than the limit of ${BODY_BYTES / 1e6} MB.`);
  const response = await fetch(`api/${route}`, { method: "POST", body: content, signal }).catch(() => {
    throw new Refusal("The server cannot be reached. What you typed is still here.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ message: `The server answered ${response.status}.` }));
  throw new Refusal(problem.message, problem.option, problem.cells);
}

export async function post(route, body, signal) {
  return (await send(route, body, signal)).json();
}

// Gives what the format could not hold.
export async function download(body) {
  const response = await send("render", body);
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("UTF-8''")[1]);
  const href = URL.createObjectURL(await response.blob());
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const notice = response.headers.get("Gridwright-Notice");
  return notice ? [{ text: decodeURIComponent(notice) }] : [];
}

export function say(place, messages) {
  place.replaceChildren(...messages.map(({ text, shortfall }) => html("p", { class: shortfall ? "error" : "notice" }, text)));
}
