// The secret: its row of blanks, and the ceremony at the end.
import { button, html } from "#player/dom.js";

const CONFETTI = 60;

// Returns the element, and the boxes that take a letter each.
export function secretStrip(words, rtl) {
  const boxes = [];
  const sign = (blank) => {
    if (!blank.boxed) return html("span", { class: "sign" }, blank.letter);
    const element = html("span", { class: "box", "data-order": blank.order || null, "--place": boxes.length });
    boxes.push({ element, letter: blank.letter });
    return element;
  };
  const parts = words.map((word) => html("span", { class: "word" }, word.map(sign)));
  return [html("div", { class: "secret", dir: rtl ? "rtl" : "ltr", "--letters": boxes.length }, parts), boxes];
}

// `next`, if given, has a label and an action for the main button.
export function reveal(home, { blanks, secret, quotation, note, rtl }, say, next) {
  const [strip, boxes] = secretStrip(blanks, rtl);
  for (const { element, letter } of boxes) element.textContent = letter;
  strip.setAttribute("aria-hidden", "true");
  const confetti = Array.from({ length: CONFETTI }, () =>
    html("i", { "--x": Math.random(), "--delay": Math.random(), "--hue": Math.random() * 360 }),
  );
  const isRepeat = boxes.length > 0 && (boxes.length < 3 || !/[^\p{Lu}\s]/u.test(secret)); // the tiles say it all
  const close = () => dialog.close();
  const dialog = html(
    "dialog",
    { class: "reveal", "aria-label": say("solved"), onclose: () => dialog.remove() },
    html("div", { class: "confetti", "aria-hidden": "true" }, confetti),
    html(
      "div",
      // The focus starts here, not on a button, so that a last stray key does not end the ceremony.
      { class: "card", tabindex: -1, autofocus: true },
      html("h2", {}, say("solved")),
      quotation && html("blockquote", {}, quotation),
      secret && [strip, html("p", { class: isRepeat ? "message unseen" : "message", dir: "auto" }, secret)],
      note && html("p", { class: "note", dir: "auto" }, note),
      html(
        "div",
        { class: "actions" },
        next && button(next.label, () => (close(), next.action()), { class: "primary" }),
        button(say("close"), close),
      ),
    ),
  );
  home.append(dialog);
  dialog.showModal();
}
