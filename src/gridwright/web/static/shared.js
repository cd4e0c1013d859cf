// Opens the puzzle that a share link carries.
import { post, Refusal } from "#app/engine.js";
import { element, say } from "#app/page.js";
import { offerDownloads, usualPaper } from "#app/taking.js";
import { gamesIn } from "#app/transport.js";
import { html } from "#player/dom.js";
import { play } from "#player/player.js";

const link = location.hash;
addEventListener("hashchange", () => location.reload());

try {
  const games = (await gamesIn(link)) ?? (await post("play", { link })).player;
  document.title = games.title;
  document.documentElement.lang = games.lang;
  play(element("player"), games);
  offerDownloads(async () => ({ link, key: false, paper: usualPaper() }));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  const messages = html("div", { class: "messages" });
  say(messages, [error]);
  element("player").replaceChildren(html("h1", {}, "This puzzle did not open"), messages);
}
