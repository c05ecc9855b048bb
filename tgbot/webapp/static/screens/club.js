// The group beyond this game: its season, its past games, and each member's record.

import { loadClub, openGame, openMember } from "../actions.js";
import { h } from "../dom.js";
import { card, choice, emblem, empty, icon, iconButton, spinner } from "../parts.js";
import { state } from "../state.js";
import { rich, t } from "../text.js";
import { career } from "./reference.js";

const MEDALS = ["🥇", "🥈", "🥉"];
const CHART = { width: 320, height: 120, margin: 14, labels: 40 };

function place({ user_id: id, name, rating, games, wins, best, qualified }, index) {
  return h(
    "li",
    h(
      "button.place",
      { key: id, "aria-haspopup": "dialog", onclick: () => openMember(id) },
      h("span.rank", qualified ? (MEDALS[index] ?? index + 1) : "–"),
      h(
        "span",
        h("bdi.name", name),
        h("small.muted", t("club.score", { wins, games }), best > 0 && ` · ⭐${best}`),
      ),
      h("b", rating),
      icon("next"),
    ),
  );
}

function season({ season, seasons }) {
  if (!season) return card(null, empty(t("club.no_season")));
  const { number, span, champion, places } = season;
  const turn = (name, to) =>
    iconButton(name, t("club.season", { n: to }), () => loadClub({ season: to }), {
      disabled: to < 1 || to > seasons,
    });
  return card(
    null,
    h(
      "header.season",
      turn("back", number - 1),
      h("div", h("h2", t("club.season", { n: number })), h("small.muted", span)),
      turn("next", number + 1),
    ),
    champion && h("p.champion", rich(champion)),
    h("ol.rows", places.map(place)),
    places.some(({ qualified }) => !qualified) && h("small.muted", `– ${season.too_few}`),
  );
}

function pastGame({ id, date, winner, lineup }) {
  const role = ({ name, emblem: key, count }) =>
    h("span", { title: name }, emblem(key), h("span.unseen", name), count > 1 && `×${count}`);
  return h(
    "li",
    h(
      "button.game",
      { key: id, disabled: !lineup.length, onclick: () => openGame(id, "replay") },
      h("span", h("b", winner), h("small", date), h("span.dealt", lineup.map(role))),
      icon("next"),
    ),
  );
}

export function club() {
  if (!state.club) return [spinner()];
  if (state.club.unavailable) return [card(null, empty(t("club.unavailable")))];
  const { schedule, games, before, has_older: hasOlder } = state.club;
  const older = () => loadClub({ before: games[games.length - 1].id });
  return [
    schedule && card(null, h("p", rich(schedule))),
    season(state.club),
    games.length > 0 &&
      card(
        t("games.over"),
        h("ul.rows", games.map(pastGame)),
        h(
          "div.chips",
          before > 0 && choice(t("club.newest"), null, () => loadClub({ before: 0 })),
          hasOlder && choice(t("club.older"), null, older),
        ),
      ),
  ];
}

/** A rating after each game, from the average at which everybody starts. */
function curve(ratings, start) {
  const { width, height, margin, labels } = CHART;
  const [least, most] = [Math.min(start - 10, ...ratings), Math.max(start + 10, ...ratings)];
  const x = (index) => labels + ((width - labels - margin) * index) / (ratings.length - 1);
  const y = (rating) => margin + ((height - 2 * margin) * (most - rating)) / (most - least);
  const last = ratings.length - 1;
  return h(
    "svg.curve",
    {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": t("club.curve", { from: ratings[0], to: ratings[last] }),
    },
    h("path.average", { d: `M${labels} ${y(start)}H${width - margin}` }),
    [least, most].map((rating) => h("text", { x: 0, y: y(rating) + 4 }, rating)),
    h("polyline", { points: ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ") }),
    h("circle", { cx: x(last), cy: y(ratings[last]), r: 4 }),
  );
}

export function memberSheet(id) {
  const { member } = state;
  if (member?.user_id !== id) return { title: t("loading"), content: spinner() };
  const figure = (name) => h("div", h("dt", t(`club.${name}`)), h("dd", member[name]));
  return {
    title: h("bdi", member.name),
    content: [
      h("dl.figures", ["rating", "village", "wolves"].map(figure)),
      member.curve.length > 1 && curve(member.curve, member.average),
      member.careers.map(career),
    ],
  };
}
