// The viewer's seat. Whatever could tell their role is not in the page until they lift the cover.

import { h } from "../dom.js";
import { card, cueOf, emblem, icon, spoken } from "../parts.js";
import { isWide, seatAt, state, update } from "../state.js";
import { rich, t } from "../text.js";
import { questionForm } from "./question.js";
import { heardFromMe, statementForm } from "./talk.js";
import { heading, sky } from "./village.js";

function cover(seat) {
  const { uncovered } = state;
  const asksHere = seat.owes && seat.beckons;
  return h(
    "button.cover",
    { "aria-expanded": uncovered, onclick: () => update({ uncovered: !uncovered }) },
    uncovered ? emblem(seat.role.emblem) : h("span.seal", icon("lock")),
    h(
      "span",
      h("small", h("bdi", spoken(seatAt(seat.number)))),
      h("b", uncovered ? seat.role.name : t(asksHere ? "cover.asks" : "cover")),
      h("small", t(uncovered ? "cover.close" : "cover.open")),
    ),
  );
}

/** Every decision that can be left ahead. How many there are tells the role, so it is covered. */
function plan({ plans, plan_intro: intro, plan_status: status }) {
  return h(
    "section.card.plan",
    { key: "plan" },
    h("h2", t("plans")),
    h("p.muted", rich(intro)),
    status &&
      h("p.cue", { role: "status", class: { owes: plans.some(({ due }) => due) } }, rich(status)),
    plans.map(questionForm),
  );
}

function secrets(seat) {
  const known = [...seat.holdings, ...seat.secrets];
  const asked = seat.questions.filter(({ secret }) => secret);
  const inVain = seat.beckons && state.game.village.dark && !asked.length;
  return [
    h("div.stack", asked.map(questionForm)),
    inVain && card(null, h("p", t("not_asked"))),
    known.length > 0 &&
      card(
        t("known"),
        h(
          "ul.lines",
          known.map((line) => h("li", rich(line))),
        ),
      ),
    seat.plans.length > 0 && plan(seat),
    card(t("role_rule"), h("p", rich(seat.role.rule))),
  ];
}

export function ownSeat() {
  const { seat, village } = state.game;
  return [
    !isWide() && sky(village.dark, heading(village)),
    // It is always there, so that an answer moves nothing below it.
    h("p.cue", { class: { owes: cueOf(seat) } }, cueOf(seat) || t("owes_nothing")),
    h("div.stack", seat.questions.filter(({ secret }) => !secret).map(questionForm)),
    cover(seat),
    state.uncovered && h("div.stack.secrets", secrets(seat)),
    seat.statements.length > 0 && statementForm(seat.statements),
    seat.heard.length > 0 &&
      h("details.card", h("summary", h("b", t("heard"))), heardFromMe(seat.heard)),
  ];
}
