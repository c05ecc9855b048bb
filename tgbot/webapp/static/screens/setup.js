// The line-up, the house rules and the cards. Anybody may read them; the host changes them.

import { host, need, openSheet } from "../actions.js";
import { h } from "../dom.js";
import { card, choice, emblem, iconButton, select, spinner, termChip } from "../parts.js";
import { state } from "../state.js";
import { rich, t } from "../text.js";

const about = (term, ...content) =>
  h("button.term", { onclick: () => openSheet({ term }) }, ...content);

function roleRow({ id, term, name, emblem: key, count, fewer, more }) {
  const step = (sign, label, wanted) =>
    iconButton(
      sign,
      t(label, { role: name }),
      () => wanted !== null && host({ change: "role", role: id, count: wanted }),
      {
        "aria-disabled": wanted === null,
        "data-repeats": true,
      },
    );
  return h(
    "li",
    { class: { absent: !count } },
    about(term, emblem(key), name),
    step("minus", "fewer", fewer),
    h("b.count", count),
    step("plus", "more", more),
  );
}

function rulesOffer({ preset, text, name }) {
  const take = () => host({ change: "preset", preset });
  return h("div.quick", h("p", rich(text)), h("button.primary", { onclick: take }, name));
}

function lineup({ editable, cast, size, warning, offer, boards, groups }) {
  const board = ({ id, name, chosen }) =>
    choice(name, chosen, () => host({ change: "board", board: id }));
  const folded = (title, content, open = false) =>
    h("details", { open }, h("summary", title), content);
  return card(
    t("lineup"),
    h("p.muted", size),
    h("div.chips", cast.map(termChip)),
    warning && h("p.warning", rich(warning)),
    editable && folded(t("boards"), h("div.chips", boards.map(board))),
    editable && offer && rulesOffer(offer),
    editable && groups.map(({ name, roles }) => folded(name, h("ul.rows", roles.map(roleRow)))),
  );
}

function ruleRow({ id, name, value, values, changed }, editable) {
  const set = (wanted) => host({ change: "rule", rule: id, value: wanted });
  const shown = state.unsettled.find(({ rule }) => rule === id)?.value ?? value;
  return h(
    "li.rule",
    { class: { changed } },
    about(`house.${id}`, name),
    editable
      ? select({ value: shown, "aria-label": name }, values, set)
      : h("span.muted", values.find((each) => each.id === value).name),
  );
}

function houseRules({ editable, presets, sections }) {
  const preset = ({ id, name, chosen }) =>
    editable
      ? choice(name, chosen, () => host({ change: "preset", preset: id }))
      : chosen && h("span.chip", name);
  return card(
    t("house_rules"),
    h("div.chips", presets.map(preset)),
    sections.map(({ name, rules }) => [
      h("h3", name),
      h(
        "ul.rows",
        rules.map((rule) => ruleRow(rule, editable)),
      ),
    ]),
  );
}

function deck({ editable, cards, dark_moons: darkMoons }) {
  const unsettled = (change, id) =>
    state.unsettled.find((each) => each.change === change && each.card === id);
  const toggles = (change, list) =>
    h(
      "ul.rows.two",
      list.map(({ id, term, name, emblem: key, on }) =>
        h(
          "li",
          { class: { absent: !on } },
          about(term, emblem(key), name),
          h("input", {
            type: "checkbox",
            checked: unsettled(change, id)?.on ?? on,
            disabled: !editable,
            "aria-label": name,
            onchange: ({ target }) => host({ change, card: id, on: target.checked }),
          }),
        ),
      ),
    );
  const used = cards.filter(({ on }) => on).length;
  return card(
    t("cards"),
    h("details", h("summary", t("deck", { n: used, all: cards.length })), toggles("card", cards)),
    h("details", h("summary", t("dark_moons")), toggles("dark_moon", darkMoons)),
  );
}

export function setup() {
  const { setup } = state;
  if (!setup) {
    need("setup");
    return [spinner()];
  }
  const pace = ({ id, name, chosen }) =>
    choice(name, chosen, () => host({ change: "pace", pace: id }));
  const tool = ({ id, name }) =>
    h(
      id === "begin" ? "button.primary" : "button.word",
      { key: id, onclick: () => host({ change: "tool", tool: id }) },
      name,
    );
  return [
    card(
      t("hosting"),
      h("p.muted", rich(setup.about)),
      h("div.chips", setup.paces.map(pace)),
      h("div.actions", setup.tools.map(tool)),
    ),
    lineup(setup),
    houseRules(setup),
    setup.cards.length > 0 && deck(setup),
  ];
}
