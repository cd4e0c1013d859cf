// A page that makes one kind of puzzle, and shows it as the options change.
import { applyEdits, editClues } from "./clues.js";
import { Options } from "./form.js";
import { latestOnly } from "./latest.js";
import { preview } from "#player/player.js";
import { post, Refusal } from "./server.js";
import { offerDownloads, offerLink, printOptions } from "./taking.js";

const element = (id) => document.getElementById(id);
const form = element("options");
const isRanked = "offset" in form.elements; // squares and cubes come in a fixed order, not from a seed
let puzzles, player, hasNext;

const options = new Options(form, (name) => {
  if (isRanked && !["title", "note", "offset"].includes(name)) options.set("offset", "");
  soon(make);
});

const soon = latestOnly((refusal) => {
  options.show([refusal]);
  element("preview").classList.add("stale");
  element("take").hidden = element("clue-editor").hidden = true;
});

const isSolutionShown = () => element("solution").getAttribute("aria-pressed") === "true";

async function make(signal) {
  // The seed stays, so that a new title or clue does not move the words.
  if (!isRanked && !form.elements.seed.value.trim()) options.set("seed", Math.floor(Math.random() * 1e9));
  const made = await post(form.dataset.api, { ...options.read(), ...(isRanked && { limit: 1 }) }, signal);
  if (made.puzzles?.length === 0) {
    throw made.total ? new Refusal(`There are only ${made.total}.`, "offset") : new Refusal(made.notices.at(-1).text, "word");
  }
  [puzzles, hasNext] = [made.puzzles ?? [made], made.more];
  await editClues(puzzles, (options.extras.clues ??= {}), () => {
    options.keep();
    soon(draw);
  }, signal);
  await draw(signal);
  options.show(made.notices);
}

async function draw(signal) {
  const playable = await post("play", { puzzles }, signal);
  player = playable.player;
  preview(element("preview"), player, isSolutionShown());
  element("preview").classList.remove("stale");
  element("take").hidden = false;
  offerLink(playable.link);
}

element("another").onclick = () => {
  if (isRanked) options.set("offset", hasNext ? Number(form.elements.offset.value) + 1 : 0);
  else options.set("seed", "");
  soon(make, 0);
};

element("solution").onclick = () => {
  element("solution").setAttribute("aria-pressed", !isSolutionShown());
  if (player) preview(element("preview"), player, isSolutionShown());
};

async function classSet() {
  const made = await post(`${form.dataset.api}/copies`, { ...options.read(), copies: Number(element("copies").value) });
  await applyEdits(made.puzzles, options.extras.clues);
  return { puzzles: made.puzzles, name_line: true, notices: made.notices.filter(({ shortfall }) => shortfall) };
}

offerDownloads(async (button) => ({
  puzzles,
  solution: "key" in button || (["png", "svg", "txt"].includes(button.format) && isSolutionShown()),
  ...printOptions(),
  ...("copies" in button && (await classSet())),
}));
soon(make, 0);
