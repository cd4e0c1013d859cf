// Opens the puzzle that a share link carries.
import { html } from "#player/dom.js";
import { play } from "#player/player.js";
import { post, say } from "./server.js";
import { offerDownloads } from "./taking.js";

const home = document.getElementById("player");
const link = location.hash;
addEventListener("hashchange", () => location.reload());

post("play", { link }).then(
  ({ player }) => {
    document.title = player.title;
    document.documentElement.lang = player.lang;
    play(home, player);
    offerDownloads(() => ({ link, key: false }));
  },
  (refusal) => {
    const messages = html("div", { class: "messages" });
    say(messages, [refusal]);
    home.replaceChildren(html("h1", {}, "This puzzle did not open"), messages);
  },
);
