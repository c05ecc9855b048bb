// What surrounds the screens: the title, the tabs, the dialog and the toast.

import { openSheet, practise, showGames, showTab } from "./actions.js";
import { h } from "./dom.js";
import { cueOf, icon, iconButton, spinner } from "./parts.js";
import { circleWidth } from "./screens/circle.js";
import { club, memberSheet } from "./screens/club.js";
import { games, zoneOffer } from "./screens/games.js";
import { history } from "./screens/history.js";
import { ownSeat } from "./screens/own_seat.js";
import { panel } from "./screens/panel.js";
import { confirmSheet } from "./screens/question.js";
import { reference, termSheet } from "./screens/reference.js";
import { replayCircle, replayStory } from "./screens/replay.js";
import { seatSheet } from "./screens/seat_sheet.js";
import { setup } from "./screens/setup.js";
import { stage } from "./screens/stage.js";
import { village } from "./screens/village.js";
import { shields } from "./shields.js";
import { isOnStage, isWide, seatAt, state } from "./state.js";
import * as telegram from "./telegram.js";
import { rich, t } from "./text.js";
import { toast } from "./toast.js";

const replay = () => [...(isWide() ? [] : replayCircle()), ...replayStory()];
const hostConsole = () => [panel(state.game.panel)];
const SCREENS = {
  games,
  village,
  seat: ownSeat,
  console: hostConsole,
  replay,
  history,
  club,
  setup,
  reference,
};

/** On a wide screen the village stands beside the tabs, and is not one of them. */
function tabs() {
  const { game } = state;
  if (!game) return ["games", "reference"];
  const { status } = game.village;
  return [
    !isWide() && "village",
    game.seat && "seat",
    game.stage && game.panel && "console",
    game.stage && "stage",
    status !== "lobby" && "history",
    status === "finished" && "replay",
    // A running game at a table has tabs enough.
    !game.village.practice && !(game.stage && status === "running") && "club",
    "setup",
    "reference",
  ].filter(Boolean);
}

function navigation(current) {
  const tab = (name) => {
    const cue = name === "seat" && cueOf(state.game.seat);
    return h(
      "button",
      {
        key: name,
        "data-tab": name,
        "aria-current": name === current ? "page" : null,
        onclick: () => showTab(name),
      },
      icon(name),
      h("span", t(`tab.${name}`)),
      cue && h("span.dot", { role: "img", "aria-label": cue }),
    );
  };
  return h("nav", tabs().map(tab));
}

function sheetContent({ seat, term, member, confirm }) {
  if (confirm) return confirmSheet(confirm);
  if (member) return memberSheet(member);
  if (term) return termSheet(term);
  return seatAt(seat) && seatSheet(seat);
}

const toasts = () =>
  h(
    "div.toasts",
    { role: "status" },
    state.toast && h("p", { class: { failed: state.toast.failed } }, state.toast.text),
  );

const shielded = () => shields(() => toast(t("moved"), true));

function dialog() {
  const sheet = state.sheet && sheetContent(state.sheet);
  const close = () => openSheet(null);
  return h(
    "dialog",
    {
      "aria-labelledby": "sheet-title",
      // The event comes late, when another sheet may have been opened already.
      onclose: ({ target }) => target.open || close(),
      onclick: ({ target }) => target.localName === "dialog" && close(),
    },
    sheet &&
      h(
        "div.sheet",
        h(
          "header",
          sheet.picture && h("div.picture", sheet.picture),
          h("div", h("h2", { id: "sheet-title" }, sheet.title), h("p.muted", sheet.subtitle)),
          iconButton("close", t("close"), close),
        ),
        sheet.content,
      ),
    // An open dialog hides the rest of the page, from screen readers too.
    sheet && [toasts(), shielded()],
  );
}

export function shell() {
  if (state.fatal) {
    return [
      h(
        "main.fatal",
        h("img.splash", { src: "static/night.svg", alt: "" }),
        h("h1", t("title")),
        h("p", { role: "alert" }, state.fatal),
        telegram.initData && h("button.primary", { onclick: telegram.close }, t("close")),
      ),
    ];
  }
  if (!state.me) return [spinner()];
  if (isOnStage()) return [stage()];
  const { game } = state;
  const tab = [state.tab, ...tabs()].find((name) => tabs().includes(name) && name in SCREENS);
  const beside = game && isWide();
  const death = ["village", "seat"].includes(tab) && game.seat?.death;
  const isPractice = game?.village.practice;
  return [
    h(
      "div.frame",
      { class: { beside }, "--circle": `${circleWidth()}px` },
      h(
        "header.top",
        game && iconButton("back", t("tab.games"), showGames),
        h("h1", { tabindex: -1 }, h("bdi", game ? game.village.title : t("title"))),
        state.offline && h("span.offline", { role: "alert" }, t("reconnecting")),
        cueOf(game?.seat) &&
          tab !== "seat" &&
          h(
            "button.call",
            { onclick: () => showTab("seat") },
            t(game.seat.owes ? "your_move" : "look"),
            icon("next"),
          ),
      ),
      navigation(tab),
      beside &&
        h(
          "section.stack.aside",
          { "aria-label": t("tab.village") },
          tab === "replay" ? replayCircle() : village(),
        ),
      h(
        "main.stack",
        zoneOffer(),
        isPractice && game.panel
          ? panel(game.panel)
          : death && h("p.card.death", { role: "status" }, rich(death)),
        isPractice &&
          game.village.status !== "running" &&
          h("button.primary", { onclick: () => practise(game.id) }, t("practice.again")),
        h("div.stack", { key: tab }, SCREENS[tab]()),
      ),
    ),
    dialog(),
    toasts(),
    shielded(),
  ];
}
