// A finished game, a night or a day at a time, with nothing hidden.

import { announce, need } from "../actions.js";
import { h } from "../dom.js";
import { card, empty, iconButton, spinner } from "../parts.js";
import { state, update } from "../state.js";
import { t } from "../text.js";
import { circle } from "./circle.js";
import { events } from "./history.js";
import { sky } from "./village.js";

function go(step) {
  if (!state.replay[step]) return;
  update({ step });
  announce(state.replay[step].title);
}

function stepper(sign, label, step) {
  const props = { "aria-disabled": !state.replay[step], "data-repeats": true };
  return iconButton(sign, t(label), () => go(step), props);
}

export function replayCircle() {
  const { replay, step } = state;
  if (!replay) {
    need("replay");
    return [spinner()];
  }
  const { title, dark, arrows, seats } = replay[step];
  const then = state.game.village.seats.map(({ number, name, computer, figure }, index) => ({
    ...{ number, name, computer, figure },
    ...seats[index],
  }));
  return [
    sky(
      dark,
      h(
        "div.stepper",
        stepper("back", "earlier", step - 1),
        h("h2", title),
        stepper("next", "later", step + 1),
      ),
      h("input", {
        type: "range",
        max: replay.length - 1,
        value: String(step),
        "aria-label": t("tab.replay"),
        "aria-valuetext": title,
        oninput: ({ target }) => update({ step: Number(target.value) }),
      }),
      circle(then, arrows, dark),
    ),
  ];
}

export function replayStory() {
  const step = state.replay?.[state.step];
  return [
    step &&
      card(step.title, step.events.length ? events(step.events) : empty(t("nothing_happened"))),
  ];
}
