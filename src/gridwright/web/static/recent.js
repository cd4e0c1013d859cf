// Offers the latest work on a page that opened afresh.
import { element, PAGE } from "#app/page.js";
import { addressOfWork, savedWorks } from "#app/works.js";
import { html } from "#player/dom.js";

const works = savedWorks().filter(({ page }) => !PAGE || page === PAGE);
if (works.length && !location.search) {
  const links = works.slice(0, PAGE ? 1 : 3).map((work) => html("a", { href: addressOfWork(work), dir: "auto" }, work.title));
  element("recent").replaceChildren("Carry on with ", ...links);
  element("recent").hidden = false;
}
