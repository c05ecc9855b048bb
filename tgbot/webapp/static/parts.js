// Small pieces that several screens share.

import { openSheet } from "./actions.js";
import { h } from "./dom.js";
import { seatAt, state } from "./state.js";
import { t } from "./text.js";

const ICONS = {
  games: "M4 6h16M4 12h16M4 18h16",
  village: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  seat: "M12 12a4 4 0 100-8 4 4 0 000 8zM4 21c0-4 3.5-6 8-6s8 2 8 6",
  history: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 7v5l3 3",
  replay: "M12 21a9 9 0 100-18 9 9 0 000 18zM10 8.5v7l6-3.5z",
  setup: "M4 7h9M17 7h3M4 17h3M11 17h9M15 9a2 2 0 100-4 2 2 0 000 4zM9 19a2 2 0 100-4 2 2 0 000 4z",
  reference: "M12 6c-2-2-6-2-9-1.5v14C6 18 10 18 12 20c2-2 6-2 9-1.5v-14C18 4 14 4 12 6zM12 6v14",
  stage: "M3 5h18v12H3zM8 21h8M12 17v4",
  console: "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z",
  club: "M8 4h8v6a4 4 0 01-8 0zM8 6H4c0 3 1.5 5 4 5M16 6h4c0 3-1.5 5-4 5M12 14v6M8 20h8",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 018 0v3",
};

export const MARKS = { wolf: "🐺", good: "😇", unsure: "❓" };

export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  );
}

export function iconButton(name, label, onclick, props = {}) {
  return h("button.round", { "aria-label": label, title: label, onclick, ...props }, icon(name));
}

const addresses = new Map();

export function picture(svg, classes = "") {
  if (!addresses.has(svg)) {
    addresses.set(svg, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  }
  return h(`img${classes}`, { src: addresses.get(svg), alt: "" });
}

export const emblem = (key) =>
  state.emblems[key] ? picture(state.emblems[key], ".emblem") : h("span.emblem");

/** The seat's costume or, in the lobby, the first letter of its name. */
export function portrait(seat) {
  if (seat.figure) return h("img.portrait", { src: `figures/${seat.figure}.svg`, alt: "" });
  const initial = seat.computer ? "🤖" : [...seat.name][0];
  return h("span.portrait.initial", { "--hue": seat.number * 67, "aria-hidden": true }, initial);
}

export const name = (seat) => h("bdi.name", seat.computer ? `🤖${seat.name}` : seat.name);

export const spoken = (seat) => t("seat_name", { number: seat.number, name: seat.name });

/** Struck out if the seat is dead by now, unless this is of a time when it was not. */
export function who(number, dead = seatAt(number).dead) {
  return h("span.who", { class: { dead } }, h("span.number", number), " ", name(seatAt(number)));
}

/** What calls a player to their seat, in words. It never depends on their role. */
export const cueOf = (seat) => (seat?.owes && t("owes")) || (seat?.beckons && t("beckons"));

export function markOf(mark) {
  if (MARKS[mark]) return { sign: MARKS[mark], name: t(`mark.${mark}`) };
  const role = state.game.village.lineup.find(({ term }) => term === mark);
  return role && { sign: emblem(role.emblem), name: t("mark.role", { role: role.name }) };
}

/** Opens the term's entry in the reference. */
export function termChip({ term, name, emblem: key, count }) {
  return h(
    "button.chip",
    { onclick: () => openSheet({ term }) },
    key && emblem(key),
    name,
    count > 1 && h("b", ` ×${count}`),
  );
}

export function choice(label, chosen, onclick, props = {}) {
  return h("button.chip", { "aria-pressed": chosen, onclick, ...props }, label);
}

export const card = (title, ...content) => h("section.card", title && h("h2", title), ...content);

export const empty = (text) => h("p.empty", text);

export const spinner = () => h("p.spinner", { role: "status", "aria-label": t("loading") });

/** `options` are `{ id, name }`. */
export function select(props, options, onchange) {
  return h(
    "select",
    { ...props, onchange: ({ target }) => onchange(target.value) },
    options.map(({ id, name }) => h("option", { value: String(id) }, name)),
  );
}

/** A ballot's totals as bars, each with its voters if they are known. All were alive then. */
export function tally({ totals, votes }) {
  const most = totals[0]?.[1];
  const hasVoters = (wanted) => votes.some(([, target]) => target === wanted);
  const voters = (target) =>
    h(
      "span.voters",
      "← ",
      votes
        .filter((vote) => vote[1] === target)
        .map(([voter, , weight]) => h("span", who(voter, false), weight !== 1 && ` ×${weight}`)),
    );
  return h(
    "ul.tally",
    totals.map(([seat, total]) =>
      h(
        "li",
        h("span.bar", { "--share": total / most }, who(seat, false), h("b", total)),
        hasVoters(seat) && voters(seat),
      ),
    ),
    hasVoters(null) && h("li.muted", t("abstained"), voters(null)),
  );
}
