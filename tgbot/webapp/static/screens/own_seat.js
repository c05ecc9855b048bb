// The viewer's seat. Whatever could tell their role is not in the page until they lift the cover.

import { say } from "../actions.js";
import { h } from "../dom.js";
import { card, cueOf, emblem, icon, select, spoken } from "../parts.js";
import { isWide, seatAt, state, update } from "../state.js";
import { rich, t } from "../text.js";
import { questionForm } from "./question.js";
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

function statementForm(kinds) {
  const change = (changes) => update({ statement: { ...state.statement, ...changes } });
  const kind = kinds.find(({ id }) => id === state.statement.says) ?? kinds[0];
  const seats = kind.seats.map((id) => ({ id, name: spoken(seatAt(id)) }));
  const among = (options, wanted) => (options.find(({ id }) => id === wanted) ?? options[0])?.id;
  const statement = {
    says: kind.id,
    about: among(seats, state.statement.about),
    term: among(kind.terms, state.statement.term),
  };
  const told = state.stated === JSON.stringify(statement);
  const field = (name, options, read = String) =>
    options.length > 0 &&
    select({ value: String(statement[name]), "aria-label": t(`say.${name}`) }, options, (value) =>
      change({ [name]: read(value) }),
    );
  return h(
    "details.card",
    h("summary", h("b", t("say"))),
    h("p.muted", t("say.how")),
    h(
      "div.fields",
      field("says", kinds),
      field("about", seats, Number),
      field("term", kind.terms),
      h(
        "button.primary",
        { "aria-disabled": told, onclick: () => told || say(statement) },
        t(told ? "say.sent" : "say.send"),
      ),
    ),
  );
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
  ];
}
