// The buttons that take a puzzle away: downloads, and the share link.
import { html } from "#player/dom.js";
import { download, say } from "./server.js";

const messages = document.getElementById("take-messages");

// `describe` gives the body for a button's data, and may give notices.
export function offerDownloads(describe) {
  for (const control of document.querySelectorAll("[data-format]")) {
    control.hidden = false;
    control.onclick = async () => {
      say(messages, [{ text: "Preparing the file…" }]);
      try {
        const { notices = [], ...body } = await describe(control.dataset);
        say(messages, [...notices, ...(await download({ format: control.dataset.format, ...body }))]);
      } catch (refusal) {
        say(messages, [refusal]);
      }
    };
  }
}

export function printOptions() {
  return { paper: document.getElementById("paper").value, key: document.getElementById("key").checked };
}

export function offerLink(link) {
  const play = document.getElementById("play");
  play.href = link;
  say(messages, []);
  document.getElementById("share").onclick = async () => {
    const copied = await navigator.clipboard?.writeText(play.href).then(() => true, () => false);
    const local = /^(localhost|127\.|\[::1\])/.test(location.hostname);
    const reach = local ? "This app runs on your own computer, so others cannot open it: send them the file to play." : "";
    say(messages, [{ text: `${copied ? "Copied. The" : "Copy this"} link${copied ? " carries the whole puzzle" : ""}. ${reach}` }]);
    const field = html("input", { value: play.href, readonly: true, "aria-label": "Share link" });
    messages.append(field);
    if (!copied) field.select();
  };
}

if (/-(US|CA|MX)$/.test(navigator.language)) document.querySelector("#paper [value=letter]")?.setAttribute("selected", "");
