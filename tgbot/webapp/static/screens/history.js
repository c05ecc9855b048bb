// Every ballot as one table, and the game so far as a timeline.

import { openSheet } from "../actions.js";
import { h } from "../dom.js";
import { card, choice, empty, spoken, tally, termChip, who } from "../parts.js";
import { seatAt, state, update } from "../state.js";
import { rich, t } from "../text.js";

const FILTERS = ["all", "death", "card", "statement", "ballot"];

function cell(ballot, seat) {
  const most = ballot.totals[0]?.[1];
  const totalOf = (wanted) => ballot.totals.find(([target]) => target === wanted)?.[1];
  const cast = ballot.votes.filter(([voter]) => voter === seat);
  const drawn = totalOf(seat);
  const vote = ([, target, weight]) => {
    const label = target ? spoken(seatAt(target)) : t("abstained");
    return h(
      "span.vote",
      {
        class: { decisive: target && totalOf(target) === most },
        role: "img",
        "aria-label": label,
        title: label,
      },
      target ? `→${target}` : "–",
      weight !== 1 && h("sup", `×${weight}`),
    );
  };
  const label = t("open_votes", { n: drawn });
  return h(
    "td",
    cast.map(vote),
    drawn &&
      h(
        "span.drawn",
        { class: { decisive: drawn === most }, role: "img", "aria-label": label },
        drawn,
      ),
  );
}

function ballotTable({ ballots, deaths }, seats) {
  if (!ballots.length) return empty(t("no_ballots"));
  const titles = [t("voter"), ...ballots.map(({ title }) => title), t("died")];
  const row = ({ number }) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        h("button", { onclick: () => openSheet({ seat: number }) }, who(number)),
        h("small.claim", state.game.talk.roles[number]),
      ),
      ballots.map((ballot) => cell(ballot, number)),
      h("td.muted", deaths[number]),
    );
  return [
    h(
      "div.scroller",
      { tabindex: 0, role: "region", "aria-label": t("ballots") },
      h(
        "table.ballots",
        h(
          "thead",
          h(
            "tr",
            titles.map((title) => h("th", { scope: "col" }, title)),
          ),
        ),
        h("tbody", seats.map(row)),
      ),
    ),
    h(
      "p.legend",
      h("span", h("span.vote", "→3"), t("legend.vote")),
      h("span", h("span.drawn", 2), t("legend.drawn")),
      h("span", h("span.vote", "–"), t("abstained")),
      h("span", t("heard.legend")),
    ),
  ];
}

export function events(list) {
  return h(
    "ol.events",
    list.map((event) =>
      h(
        "li",
        { "data-sort": event.sort },
        rich(event.text),
        event.card && h("div", termChip(event.card)),
        event.ballot && tally(event.ballot),
      ),
    ),
  );
}

export function history() {
  const { history, village } = state.game;
  const wanted = (event) => state.filter === "all" || event.sort === state.filter;
  const periods = history.periods.filter((period) => period.events.some(wanted)).reverse();
  const filter = (sort) =>
    choice(t(`filter.${sort}`), state.filter === sort, () => update({ filter: sort }));
  return [
    card(t("ballots"), ballotTable(history, village.seats)),
    card(
      t("timeline"),
      h("div.chips", FILTERS.map(filter)),
      periods.length
        ? periods.map((period) =>
            h("section", h("h3", period.title), events(period.events.filter(wanted))),
          )
        : empty(t("none_yet")),
    ),
  ];
}
