// What the whole table knows, now.

import { now } from "../api.js";
import { h } from "../dom.js";
import { card, choice, emblem, termChip } from "../parts.js";
import { seatAt, state, update } from "../state.js";
import { clockTime, countdown, rich, t } from "../text.js";
import { STANCES, circle } from "./circle.js";

/** A player's own, or the usual one for an onlooker. After it, what others are given is left. */
function shownDeadline({ deadline, usual_deadline: usual, paused, held }) {
  const own = state.game.seat?.deadline ?? usual;
  return paused || held || own <= now() ? deadline : own;
}

/** Why the table waits. A player whose own time is running needs no second deadline. */
function waiting({ deadline, usual_deadline: usual, held, dark, paused }) {
  if (held && !paused) return rich(held);
  if (!deadline) return null;
  if (dark && deadline <= now()) return t("night_runs_on");
  const own = state.game.seat?.deadline;
  if (deadline <= usual || own > now()) return null;
  if (usual <= now()) return t("only_sleepers");
  return t("both_deadlines", { usual: clockTime(usual, now()), last: clockTime(deadline, now()) });
}

function clock(village) {
  const deadline = shownDeadline(village);
  return h(
    "p.clock",
    h("b", { role: "timer" }, village.paused ? t("paused") : countdown(deadline - now())),
    h("span", t(village.scheduled ? "starts" : "until", { time: clockTime(deadline, now()) })),
  );
}

export function heading(village) {
  const reason = waiting(village);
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
    reason && h("p.sleepers", reason),
  ];
}

export function sky(dark, ...content) {
  return h("section.sky", { class: { dark } }, ...content);
}

/** One kind of arrow at a time, so that a suspicion cannot be taken for a vote. */
function withArrows({ seats, votes, dark, status }) {
  if (status !== "running") return circle(seats, [], dark);
  const kinds = [...Object.keys(STANCES), ...(votes.length ? ["vote"] : [])];
  const shown = [state.arrows, "vote", kinds[0]].find((kind) => kinds.includes(kind));
  const arrows = [
    ...votes.map(([from, to, weight]) => [from, to, "vote", weight]),
    ...state.game.talk.stances
      .filter(([from, to]) => !seatAt(from).dead && !seatAt(to).dead)
      .map(([from, to, kind]) => [from, to, kind, 1]),
  ].filter(([, , kind]) => kind === shown);
  const chip = (kind) =>
    choice(`${STANCES[kind] ?? "🗳"} ${t(`arrows.${kind}`)}`, kind === shown, () =>
      update({ arrows: kind }),
    );
  return [
    h("div.chips.kinds", { role: "group", "aria-label": t("arrows") }, kinds.map(chip)),
    circle(seats, arrows, dark, shown),
    shown in STANCES && arrows.length > 0 && h("p.legend", t("arrows.how")),
  ];
}

export function village() {
  const { village } = state.game;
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
      withArrows(village),
    ),
    village.said.length > 0 &&
      card(
        t("said"),
        village.said.map((line) => h("p", rich(line))),
      ),
    card(t("lineup"), h("div.chips", village.lineup.map(termChip))),
  ];
}
