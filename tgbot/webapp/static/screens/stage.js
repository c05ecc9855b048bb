// The stage of a game round a real table. It shows only what is public, whoever has opened it.

import { showTab } from "../actions.js";
import { now } from "../api.js";
import { h } from "../dom.js";
import { canSpeak } from "../narrator.js";
import { choice, emblem, iconButton, picture } from "../parts.js";
import { state, update } from "../state.js";
import { countdown, rich, t } from "../text.js";
import { ring } from "./circle.js";

// It is laid out at about this size and then magnified, so that a television only makes it larger.
const WIDE = { width: 1100, height: 620 };
const UPRIGHT = { width: 380, height: 700 };

function words({ id, text, also }) {
  return h("li", { key: id }, h("p", rich(text)), also && h("p.also", rich(also)));
}

function card({ name, text, emblem: key }) {
  return h("div.played", key && emblem(key), h("div", h("h3", name), h("p", rich(text))));
}

export function stage() {
  const { village, stage } = state.game;
  const wide = innerWidth > innerHeight;
  const usual = wide ? WIDE : UPRIGHT;
  const zoom = Math.min(innerWidth / usual.width, innerHeight / usual.height);
  const [width, height] = [innerWidth / zoom, innerHeight / zoom];
  const room = wide ? [Math.round(width * 0.52), height - 24] : [Math.round(width), height * 0.5];
  const toggle = () => update({ muted: !state.muted });
  return h(
    "main.stage.sky",
    { class: { dark: village.dark, wide }, "--zoom": zoom, "--ring-width": `${room[0]}px` },
    ring(village.seats, village.dark, stage.costumes, ...room),
    h(
      "section.narration",
      h(
        "header",
        h("h1", { tabindex: -1 }, village.period),
        village.deadline &&
          h(
            "p.clock",
            h("b", village.paused ? t("paused") : countdown(village.deadline - now())),
          ),
        canSpeak() && choice(`🔊 ${t("stage.speak")}`, !state.muted, toggle),
        iconButton("close", t("stage.leave"), () => showTab("village")),
      ),
      stage.qr && h("figure.qr", picture(stage.qr), h("figcaption", t("stage.scan"))),
      h("ol.script", { "aria-live": "polite" }, stage.script.map(words)),
      stage.cards.map(card),
    ),
  );
}
