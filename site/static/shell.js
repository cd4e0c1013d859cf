// What every page of the static site does: it starts the engine, shows that loading, and has the site kept for use offline.
import { element, every, PAGE, say } from "#app/page.js";
import { html } from "#player/dom.js";
import { engineEvents, send, startEngine } from "./transport.js";

const QUIET = 3000; // milliseconds without work, after which the rest of the site is fetched

const [meter, label] = [html("progress", { max: 1, "aria-labelledby": "loading" }), html("span", { id: "loading" })];
const bar = html("div", { class: "loading", hidden: true }, meter, label);
let keeping = 0;
document.body.append(bar);

engineEvents.addEventListener("loading", (event) => {
  const { loading, share } = /** @type {CustomEvent} */ (event).detail;
  [bar.hidden, label.textContent, meter.value] = [!loading, loading, share ?? 0];
  clearTimeout(keeping);
});

engineEvents.addEventListener("idle", () => {
  clearTimeout(keeping);
  keeping = setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(() => {}), QUIET);
});

/** As a server would have sent the page. */
async function search() {
  const [main] = every("main");
  element("word").value = new URLSearchParams(location.search).get("word") ?? "";
  say(element("word-messages"), [{ text: "Searching…" }]);
  main.setAttribute("aria-busy", "true");
  const reply = await send(`page/${PAGE}${location.search}`, new Blob(), {});
  if (reply.headers.get("Content-Type") === "text/html") {
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    main.replaceChildren(...every("main > *", page));
    document.title = page.title;
  } else say(element("word-messages"), [{ text: (await reply.json()).message, shortfall: true }]);
  main.removeAttribute("aria-busy");
}

if ("finder" in document.documentElement.dataset && /=[^&]/.test(location.search)) search();
else if (document.readyState === "complete") startEngine();
else addEventListener("load", startEngine);
