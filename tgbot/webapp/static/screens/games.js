// The viewer's games, and the offer to use the phone's time zone.

import { acceptZone, need, openGame, practise } from "../actions.js";
import { h } from "../dom.js";
import { card, cueOf, empty, icon, iconButton, spinner } from "../parts.js";
import { state, update } from "../state.js";
import { t, zoneName } from "../text.js";

const DECLINED = "zone declined";

function gameButton(game) {
  const { id, title, period, dark } = game;
  const cue = cueOf(game);
  return h(
    "li",
    h(
      "button.game",
      { key: id, onclick: () => openGame(id) },
      h("img.portrait", { src: `static/${dark ? "night" : "day"}.svg`, alt: "" }),
      h("span", h("bdi.name", title), h("small", period), cue && h("small.owed", cue)),
      icon("next"),
    ),
  );
}

export function games() {
  if (!state.games) {
    need("games");
    return [spinner()];
  }
  const { visited } = state;
  const all = state.games.some(({ id }) => id === visited?.id)
    ? state.games
    : [visited, ...state.games].filter(Boolean);
  const list = (title, wanted) => {
    const some = all.filter(wanted);
    return some.length > 0 && card(title, h("ul.rows", some.map(gameButton)));
  };
  const isOpen = ({ status }) => status === "lobby" || status === "running";
  return [
    !all.some(isOpen) &&
      card(null, h("img.splash", { src: "static/night.svg", alt: "" }), empty(t("no_games"))),
    list(t("games.open"), isOpen),
    !all.some((game) => game.practice && isOpen(game)) &&
      h("button.primary", { onclick: () => practise() }, t("practice")),
    list(t("games.over"), (game) => !isOpen(game) && !game.practice),
  ];
}

/** A frame may be denied storage, and then the offer just comes again next time. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function zoneOffer() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!zone || !state.me.lacks_zone || withStorage((kept) => kept.getItem(DECLINED)) === zone) {
    return null;
  }
  const decline = () => {
    withStorage((kept) => kept.setItem(DECLINED, zone));
    update({ me: { ...state.me, lacks_zone: false } });
  };
  return h(
    "aside.card.offer",
    h("p", t("zone.offer", { zone: zoneName() })),
    h("button.primary", { onclick: () => acceptZone(zone) }, t("zone.accept")),
    iconButton("close", t("zone.decline"), decline),
  );
}
