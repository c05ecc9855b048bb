// The viewer's own statements: making one, and striking what the bot misheard.

import { loadReasons, say, strike } from "../actions.js";
import { h } from "../dom.js";
import { icon, select, spoken } from "../parts.js";
import { seatAt, state, update } from "../state.js";
import { t } from "../text.js";

/** The statement as the form has it, and the options of each field. */
function draft(kinds) {
  const kind = kinds.find(({ id }) => id === state.statement.says) ?? kinds[0];
  const among = (options, wanted) => (options.find(({ id }) => id === wanted) ?? options[0])?.id;
  const seats = kind.seats.map((id) => ({ id, name: spoken(seatAt(id)) }));
  const about = among(seats, state.statement.about);
  const facts = state.reasons?.about === about ? (state.reasons?.[kind.id] ?? []) : [];
  const reasons = kind.reasoned ? [{ id: "", name: t("say.no_reason") }, ...facts] : [];
  const term = among(kind.terms, state.statement.term);
  const statement = { says: kind.id, about, term, reason: among(reasons, state.statement.reason) };
  return { kind, seats, reasons, statement };
}

export function statementForm(kinds) {
  const { kind, seats, reasons, statement } = draft(kinds);
  const findReasons = () => {
    const { kind, statement } = draft(kinds);
    if (kind.reasoned) loadReasons(statement.about);
  };
  const change = (name, value) => {
    update({ statement: { ...state.statement, reason: "", [name]: value } });
    if (name !== "reason") findReasons();
  };
  const told = state.stated === JSON.stringify(statement);
  const field = (name, options, { read = String, label = name } = {}) =>
    options.length > 0 &&
    select({ value: String(statement[name]), "aria-label": t(`say.${label}`) }, options, (value) =>
      change(name, read(value)),
    );
  return h(
    "details.card",
    { ontoggle: ({ target }) => target.open && findReasons() },
    h("summary", h("b", t("say"))),
    h("p.muted", t("say.how")),
    h(
      "div.fields",
      field("says", kinds),
      field("about", seats, { read: Number }),
      field("term", kind.terms, { label: kind.id === "ask" ? "query" : "term" }),
      field("reason", reasons),
      h(
        "button.primary",
        { "aria-disabled": told, onclick: () => told || say(statement) },
        t(told ? "say.sent" : "say.send"),
      ),
    ),
  );
}

export function heardFromMe(heard) {
  const button = ({ said, text }) =>
    h(
      "button.chip",
      { key: text, "aria-label": t("heard.strike", { said: text }), onclick: () => strike(said) },
      text,
      icon("close"),
    );
  return [h("p.muted", t("heard.how")), h("div.chips.heard", heard.map(button))];
}
