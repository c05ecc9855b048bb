// What the whole table knows, now.

import { now } from "../api.js";
import { h } from "../dom.js";
import { card, emblem, termChip } from "../parts.js";
import { state } from "../state.js";
import { clockTime, countdown, rich, t } from "../text.js";
import { circle } from "./circle.js";

/** The viewer's own while it lasts. Only sleepers can count on the window's last moment. */
function ownDeadline({ deadline, usual_deadline: usual, paused }) {
  const own = (!paused && state.game.seat?.deadline) || usual;
  return own > now() ? own : null;
}

function sleepers(village) {
  const { deadline, usual_deadline: usual } = village;
  if (deadline <= usual) return null;
  const own = ownDeadline(village);
  const time = clockTime(deadline, now());
  return h("p.sleepers", own && own < deadline ? t("for_sleepers", { time }) : t("only_sleepers"));
}

function clock(village) {
  const { paused } = village;
  const deadline = ownDeadline(village) ?? village.deadline;
  const time = clockTime(deadline, now());
  return h(
    "p.clock",
    h("b", { role: "timer" }, paused ? t("paused") : countdown(deadline - now())),
    h("span", t("until", { time })),
  );
}

export function heading(village) {
  return [
    h(
      "div.period",
      h(
        "div",
        h("h2", village.period),
        h(
          "p.counts",
          village.counts.map((count) => h("span", count)),
        ),
      ),
      village.deadline && clock(village),
    ),
    h("p.heading", rich(village.heading)),
    sleepers(village),
  ];
}

export function sky(dark, ...content) {
  return h("section.sky", { class: { dark } }, ...content);
}

export function village() {
  const { village } = state.game;
  const arrows = village.votes.map(([from, to, weight]) => [from, to, "vote", weight]);
  return [
    sky(
      village.dark,
      heading(village),
      (village.cards.length > 0 || village.face_down) &&
        h(
          "div.chips",
          { role: "group", "aria-label": t("in_force") },
          village.cards.map(termChip),
          village.face_down && h("span.chip", emblem("moon-new"), t("face_down")),
        ),
      circle(village.seats, arrows, village.dark),
    ),
    village.said.length > 0 &&
      card(
        t("said"),
        village.said.map((line) => h("p", rich(line))),
      ),
    card(t("lineup"), h("div.chips", village.lineup.map(termChip))),
  ];
}
