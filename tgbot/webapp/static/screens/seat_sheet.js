// One seat: its votes, the votes on it, where it stands, and the viewer's own note.

import { answer, need, openSheet } from "../actions.js";
import { h } from "../dom.js";
import { editNote } from "../notes.js";
import { MARKS, choice, emblem, empty, markOf, portrait, spinner, spoken, who } from "../parts.js";
import { seatAt, state } from "../state.js";
import { rich, t } from "../text.js";
import { STANCES, statusOf } from "./circle.js";
import { isInstant } from "./question.js";
import { heardFromMe } from "./talk.js";

function quickAnswers(number) {
  const fitting = (state.game.seat?.questions ?? []).filter(
    (question) =>
      !question.secret &&
      isInstant(question) &&
      question.options.some(({ seat }) => seat === number),
  );
  return fitting.map((question) => {
    const chosen = question.answer?.includes(number);
    const pick = () => {
      openSheet(null);
      answer(question, [number]);
    };
    return h(
      "div.quick",
      { key: `${question.phase} ${question.verb}` },
      h("p", rich(question.text)),
      h(
        "button.primary",
        { onclick: pick },
        t(chosen ? "picked" : "pick", { who: spoken(seatAt(number)) }),
      ),
    );
  });
}

function note(number) {
  // Writing before the stored note has come would replace it.
  if (!state.notes) {
    need("notes");
    return spinner();
  }
  const { mark = "", text = "" } = state.notes[number] ?? {};
  const marks = [...Object.keys(MARKS), ...state.game.village.lineup.map(({ term }) => term)];
  const markButton = (each) => {
    const { sign, name } = markOf(each);
    const toggle = () => editNote(number, { mark: each === mark ? "" : each });
    return choice(sign, each === mark, toggle, { "aria-label": name, title: name });
  };
  return [
    h("h3", t("note"), mark && h("span.muted", ` · ${markOf(mark)?.name ?? ""}`)),
    h("div.chips.marks", { role: "group", "aria-label": t("marks") }, marks.map(markButton)),
    h("textarea", {
      key: number,
      value: text,
      rows: 2,
      maxlength: state.me.note_length,
      placeholder: t("note.hint"),
      "aria-label": t("note"),
      oninput: ({ target }) => editNote(number, { text: target.value }),
    }),
  ];
}

function votes(title, seatsIn) {
  const rows = state.game.history.ballots
    .map((ballot) => [ballot.title, seatsIn(ballot)])
    .filter(([, seats]) => seats.length);
  return [
    h("h3", title),
    rows.length
      ? h(
          "dl.facts",
          rows.map(([when, seats]) => [h("dt", when), h("dd", seats)]),
        )
      : empty(t("none_yet")),
  ];
}

function statements(title, concerns) {
  const rows = state.game.talk.said
    .filter(concerns)
    .map(([, , when, text]) => [h("dt", when), h("dd", rich(text))]);
  return rows.length > 0 && [h("h3", title), h("dl.facts", rows)];
}

function stances(number) {
  const row = (title, kind, own, other) => {
    const seats = state.game.talk.stances
      .filter((stance) => stance[own] === number && stance[2] === kind)
      .map((stance) => h("span.who", who(stance[other]), stance[3] && "👂"));
    return seats.length > 0 && [h("dt", STANCES[kind], " ", t(`stance.${title}`)), h("dd", seats)];
  };
  const rows = [
    ...Object.keys(STANCES).map((kind) => row(kind, kind, 0, 1)),
    ...Object.keys(STANCES).map((kind) => row(`${kind}.by`, kind, 1, 0)),
  ].filter(Boolean);
  return rows.length > 0 && [h("h3", t("stances")), h("dl.facts", rows)];
}

function misheard(number) {
  const { seat } = state.game;
  const heard = seat?.number === number ? seat.heard : [];
  return heard.length > 0 && [h("h3", t("heard")), heardFromMe(heard)];
}

export function seatSheet(number) {
  const seat = seatAt(number);
  const role = seat.roles[seat.roles.length - 1];
  const cast = (ballot) =>
    ballot.votes
      .filter(([voter]) => voter === number)
      .map(([, target]) => (target ? who(target) : t("abstained")));
  const received = ({ votes, totals }) =>
    votes.length
      ? votes.filter(([, target]) => target === number).map(([voter]) => who(voter))
      : totals.filter(([target]) => target === number).map(([, n]) => t("open_votes", { n }));
  return {
    picture: [portrait(seat), role && emblem(role.emblem)],
    title: h("bdi", spoken(seat)),
    subtitle: [...statusOf(seat), state.game.history.deaths[number], seat.costume]
      .filter(Boolean)
      .join(" · "),
    // Seats are renumbered until the deal, so a note would end up on somebody else.
    content:
      seat.figure &&
      [
        quickAnswers(number),
        note(number),
        statements(t("statements_by"), ([speaker]) => speaker === number),
        votes(t("votes_by"), cast),
        votes(t("votes_on"), received),
        stances(number),
        statements(t("statements_on"), ([, about]) => about === number),
        h("p.legend", t("heard.legend")),
        misheard(number),
      ].map((part) => h("div", part)),
  };
}
