// A text with keys beneath it: a room's console, or what is left to choose in a practice game.

import { pressKey } from "../actions.js";
import { h } from "../dom.js";
import { rich } from "../text.js";

export function panel({ text, rows, phase }) {
  const button = ({ label, name, value, chosen, style }) =>
    h(
      `button.${style ? "primary" : "chip"}`,
      {
        key: `${name} ${value}`,
        "data-key": name,
        "aria-pressed": style ? null : chosen,
        onclick: () => pressKey({ phase, name, value }),
      },
      h("bdi", label),
    );
  return h(
    "section.card.panel",
    h("p", rich(text)),
    rows.map((row) => h("div.keys", row.map(button))),
  );
}
