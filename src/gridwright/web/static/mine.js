// My puzzles: to reopen, copy, delete, back up and restore.
/** @import { Saved } from "#app/types.d.ts" */
import { saveFile } from "#app/engine.js";
import { counted, element, every, say } from "#app/page.js";
import { addressOfWork, FULL, freshId, isWork, remove, savedWorks, store, VERSION } from "#app/works.js";
import { button, html } from "#player/dom.js";
import { onRemembered } from "#player/storage.js";

const BACKUP = "gridwright-backup";
const BACKUP_BYTES = 50e6;
const messages = element("general-messages");

/** @param {string} text */
const tell = (text, shortfall = false) => say(messages, [{ text, shortfall }]);

/** @param {Saved} work */
function card(work) {
  const kind = /** @type {HTMLTemplateElement | undefined} */ (
    /** @type {HTMLElement[]} */ (every("template")).find(({ dataset }) => dataset.page === work.page)
  );
  const when = new Date(work.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const action = (/** @type {string} */ name, /** @type {(work: Saved) => void} */ act) =>
    button(name, () => act(work), { "aria-label": `${name} ${work.title}` });
  const heading = html("h2", {}, html("a", { href: addressOfWork(work), dir: "auto" }, work.title));
  const actions = html("div", { class: "actions" }, action("Copy", copy), action("Delete", discard));
  const facts = html("p", {}, `${kind?.dataset.label ?? work.page} · ${when}`);
  return html("li", { class: "panel" }, kind?.content.cloneNode(true), html("div", {}, heading, facts, actions));
}

function draw() {
  const works = savedWorks();
  const hadFocus = element("works").contains(document.activeElement);
  element("works").replaceChildren(...works.map(card));
  element("nothing").hidden = works.length > 0;
  element("back-up").disabled = !works.length;
  if (hadFocus) element("works").focus();
}

/** @param {Saved} work */
function copy(work) {
  if (!store({ ...work, id: freshId(), title: `${work.title} (copy)`, changed: Date.now() })) tell(FULL, true);
  draw();
}

/** @param {Saved} work */
function discard(work) {
  remove(work.id);
  draw();
  tell(`Deleted “${work.title}”. `);
  const undo = () => {
    say(messages, store(work) ? [] : [{ text: FULL, shortfall: true }]);
    draw();
  };
  messages.firstElementChild?.append(button("Undo", undo, { class: "quiet" }));
}

/** Nothing here is replaced: where a piece differs, both are kept. @param {File} file */
async function restore(file) {
  if (file.size > BACKUP_BYTES) return tell(`${file.name} is larger than the limit of ${BACKUP_BYTES / 1e6} MB.`, true);
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.format !== BACKUP || !Array.isArray(backup.works)) return tell(`${file.name} is not a whole backup from this page.`, true);
  if (backup.version > VERSION) return tell(`${file.name} needs a newer Gridwright.`, true);
  const here = savedWorks();
  const content = (/** @type {Saved} */ { page, title, state }) => JSON.stringify([page, title, state]);
  const [ids, contents] = [new Set(here.map(({ id }) => id)), new Set(here.map(content))];
  const works = /** @type {unknown[]} */ (backup.works).filter(isWork);
  const fresh = works.filter((work) => !contents.has(content(work)));
  const kept = fresh.filter((work) => store(ids.has(work.id) ? { ...work, id: freshId() } : work));
  const faults = [
    works.length < backup.works.length && `${backup.works.length - works.length} could not be read.`,
    kept.length < fresh.length && FULL,
  ].filter(Boolean);
  const known = fresh.length < works.length ? ` You had ${works.length - fresh.length} already.` : "";
  tell([`Restored ${counted(kept.length, "piece")} of work.${known}`, ...faults].join(" "), faults.length > 0);
  draw();
}

element("back-up").onclick = () => {
  const text = JSON.stringify({ format: BACKUP, version: VERSION, works: savedWorks() });
  saveFile(new Blob([text], { type: "application/json" }), `gridwright-${new Date().toISOString().slice(0, 10)}.json`);
};

element("restore").onchange = async () => {
  const file = element("restore").files?.[0];
  if (file) await restore(file);
  element("restore").value = "";
};

onRemembered("work.", draw);
draw();
