// Roles, cards and rules as this table has them set, and the viewer's own records.

import { need, openSheet } from "../actions.js";
import { h } from "../dom.js";
import { card, choice, emblem, empty, spinner } from "../parts.js";
import { state, update } from "../state.js";
import { plain, rich, t } from "../text.js";

const folded = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^the |[^\p{L}\p{N}]/gu, "");

function tiles(entries) {
  const tile = ({ term, name, emblem: key }) =>
    h(
      "li",
      h(
        "button",
        { class: { tile: key, line: !key }, onclick: () => openSheet({ term }) },
        key && emblem(key),
        name,
      ),
    );
  const [pictured, others] = [entries.filter((e) => e.emblem), entries.filter((e) => !e.emblem)];
  return [h("ul.tiles", pictured.map(tile)), h("ul.rows", others.map(tile))];
}

function found(shelves) {
  const wanted = folded(state.search);
  const entries = shelves.flatMap(({ groups }) => groups.flatMap((group) => group.entries));
  const named = entries.filter(({ names }) => names.some((name) => folded(name).includes(wanted)));
  const matches = named.length
    ? named
    : entries.filter(({ text }) => folded(plain(text)).includes(wanted));
  return card(null, matches.length ? tiles(matches) : empty(t("not_found")));
}

export function career({ title, played, won, survived, aim, roles, feats }) {
  const figure = (label, value) => h("div", h("dt", t(label)), h("dd", value));
  const role = (each) =>
    h("li", h("span.term", emblem(each.emblem), each.name), h("span.muted", each.score));
  const feat = ({ name, how, earned }) =>
    h(
      "li.feat",
      { class: { absent: !earned } },
      h("span.medal", { role: "img", "aria-label": t(earned ? "earned" : "unearned") }, "🏅"),
      h("span", h("b", name), h("small", how)),
    );
  const count = { n: feats.filter(({ earned }) => earned).length, all: feats.length };
  return card(
    title,
    h("dl.figures", figure("played", played), figure("won", won), figure("survived", survived)),
    aim && h("p", rich(aim)),
    h("ul.rows", roles.map(role)),
    feats.length > 0 &&
      h(
        "details",
        { open: true },
        h("summary", t("feats", count)),
        h("ul.rows.two", feats.map(feat)),
      ),
  );
}

function records() {
  if (!state.records) return spinner();
  return state.records.length ? state.records.map(career) : card(null, empty(t("no_records")));
}

export function reference() {
  const shelves = state.reference;
  if (!shelves) {
    need("reference");
    return [spinner()];
  }
  const names = [...shelves.map(({ name }) => name), t("records")];
  const searching = folded(state.search) !== "";
  const tab = (name, shelf) =>
    choice(name, !searching && shelf === state.shelf, () => update({ shelf, search: "" }));
  const shelf = shelves[state.shelf]?.groups.map(({ name, entries }) => card(name, tiles(entries)));
  return [
    h("input", {
      type: "search",
      value: state.search,
      placeholder: t("search"),
      "aria-label": t("search"),
      oninput: ({ target }) => update({ search: target.value }),
    }),
    h("div.chips.on-page", names.map(tab)),
    h("div.stack", searching ? found(shelves) : (shelf ?? records())),
  ];
}

export function termSheet(term) {
  if (!state.reference) need("reference");
  const entry = state.reference
    ?.flatMap(({ groups }) => groups.flatMap(({ entries }) => entries))
    .find((each) => each.term === term);
  if (!entry) return { title: t("loading"), content: spinner() };
  return {
    picture: entry.emblem && emblem(entry.emblem),
    title: entry.name,
    content: h("p", rich(entry.text)),
  };
}
