// Keeps the page in step with the server, and sends it what the chosen player does.

import { setClock, tick, useZone } from "./clock.js";
import { avatar, el, newBadge, setBadge } from "./dom.js";
import { MiniApp } from "./miniapp.js";
import { offerToAddPeople } from "./newcomer.js";
import { Pane } from "./pane.js";
import { languageName, useLanguage, word } from "./words.js";

const byId = (id) => document.getElementById(id);
const panes = {
  group: new Pane("group", actionsIn("group")),
  private: new Pane("private", actionsIn("private")),
};
const miniApp = new MiniApp(panes.private.root);
const lastRead = new Map();
const chips = new Map();
let state;
let shownAt = 0;
let playerId = Number(sessionStorage.getItem("player"));
let activePane;

function player() {
  return state.players.find(({ id }) => id === playerId) ?? state.players[0];
}

/** Resolves to the server's answer, or to null after saying what went wrong. */
async function post(action, body = {}, complain = (text) => activePane.toast(text)) {
  try {
    const response = await fetch(`/actions/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ player: player().id, ...body }),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    complain(answer.error);
  } catch {
    complain(word("offline"));
  }
  return null;
}

function actionsIn(kind) {
  function say(text) {
    panes[kind].follow();
    return post("say", { chat: panes[kind].chat.id, text });
  }

  function attach(attachment) {
    panes[kind].follow();
    return post("say", { chat: panes[kind].chat.id, attach: attachment });
  }

  async function launch(url) {
    const opener = player().id;
    const answer = await post("launch", { url });
    if (answer && opener === player().id) miniApp.open(answer.url, state.bot.name);
  }

  // In a group, Telegram addresses a chosen command to its bot, which privacy mode relies on.
  function command(text) {
    const addressed = text.replace(/^\/\w+(?=\s|$)/, `$&@${state.bot.username}`);
    return say(kind === "group" ? addressed : text);
  }

  async function open(url) {
    const isToBot = url.toLowerCase().split(/\/?\?/)[0].endsWith(`//t.me/${state.bot.username}`);
    if (!isToBot || url.includes("?startgroup")) return panes[kind].toast(word("outsideLink", { url }));
    activate(panes.private);
    panes.private.follow();
    await post("open", { url });
  }

  async function press(message, data) {
    const presser = player().id;
    const answer = await post("press", { chat: panes[kind].chat.id, message, data });
    if (!answer || presser !== player().id) return;
    if (answer.toast === null) panes[kind].toast(word("noAnswer"));
    else if (answer.url) await open(answer.url);
    else if (answer.toast && answer.alert) showAlert(answer.toast);
    else if (answer.toast) panes[kind].toast(answer.toast);
  }

  return { say, attach, command, open, press, launch };
}

function showAlert(text) {
  byId("alert").querySelector("p").textContent = text;
  byId("alert").showModal();
}

/** Chooses the pane that a narrow screen shows. */
function activate(pane) {
  activePane = pane;
  sessionStorage.setItem("pane", pane === panes.private ? "private" : "group");
  for (const each of Object.values(panes)) {
    each.root.classList.toggle("active", each === pane);
    each.tab.ariaSelected = each === pane;
  }
  drawUnread();
}

function choosePlayer(id) {
  if (id !== player().id) miniApp.close();
  playerId = id;
  sessionStorage.setItem("player", id);
  draw();
}

function addChip(person) {
  const title = [languageName(person.language), person.zone].filter(Boolean).join(", ");
  const attributes = { "data-testid": "player", "aria-label": person.name, title };
  const time = el("time", { "data-testid": "local-time", "data-zone": person.zone ?? "" });
  const label = el("span", { class: "who" }, el("b", {}, person.name), time);
  const click = () => choosePlayer(person.id);
  const chip = el("button", { ...attributes, click }, avatar(person), label, newBadge());
  byId("players").append(chip);
  chips.set(person.id, chip);
  return chip;
}

function draw() {
  const viewer = player();
  const { group, bot } = state;
  useLanguage(viewer.language);
  useZone(viewer.zone);
  drawHint();
  for (const person of state.players) {
    (chips.get(person.id) ?? addChip(person)).ariaPressed = person === viewer;
  }
  panes.group.update({
    viewer,
    chat: group,
    peer: { id: group.id, name: group.title },
    tabName: group.title,
    subtitle: word("members", { count: group.members + 1 }),
    menu: viewer.groupMenu,
    emptyText: word("emptyGroup"),
  });
  panes.private.update({
    viewer,
    chat: viewer.chat,
    peer: bot,
    tabName: word("privateTab"),
    subtitle: word("private", viewer),
    menu: viewer.privateMenu,
    menuButton: viewer.menuButton,
    emptyText: viewer.about || word("emptyPrivate"),
    needsStart: !viewer.chat.messages.length,
  });
  drawUnread();
  tick();
}

/** In a hint, *this* is the name of something to press. */
function drawHint() {
  const parts = word(state.hint, { host: state.players[0].name }).split("*");
  const nodes = parts.map((part, index) => (index % 2 ? el("b", {}, part) : part));
  if (byId("hint").textContent !== parts.join("")) byId("hint").replaceChildren(...nodes);
  document.body.dataset.hint = state.hint;
}

function unread(chat, reader) {
  const isNew = ({ id, event, sender }) =>
    id > (lastRead.get(chat.id) ?? 0) && !event && sender.id !== reader.id;
  return chat.messages.filter(isNew).length;
}

function drawUnread() {
  if (!state) return;
  for (const pane of Object.values(panes)) {
    if (pane.isVisible) lastRead.set(pane.chat.id, pane.chat.messages.at(-1)?.id);
    setBadge(pane.badge, unread(pane.chat, player()));
  }
  for (const person of state.players) {
    setBadge(chips.get(person.id).lastChild, person === player() ? 0 : unread(person.chat, person));
  }
}

async function skip() {
  byId("skip").disabled = true;
  // The button stays down until its effect is on the screen, or a second click would skip unseen.
  const news = (await post("skip")) && (await fetchNews(""));
  if (news) show(news);
  byId("skip").disabled = false;
  for (const pane of Object.values(panes)) pane.follow();
}

async function fetchNews(seen) {
  try {
    return await (await fetch(`/state?${new URLSearchParams({ seen })}`)).json();
  } catch {
    return null;
  }
}

function show(news) {
  setClock(news.now);
  if (news.state && news.now >= shownAt) {
    shownAt = news.now;
    state = news.state;
    draw();
  }
}

async function listen() {
  const sandboxOf = (version) => version.split("/")[0];
  let seen = "";
  for (;;) {
    const news = await fetchNews(seen);
    byId("offline").hidden = Boolean(news);
    if (!news) {
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    if (seen && sandboxOf(seen) !== sandboxOf(news.version)) return location.reload();
    seen = news.version;
    show(news);
  }
}

for (const pane of Object.values(panes)) {
  byId("panes").append(pane.root);
  byId("tabs").append(pane.tab);
  pane.tab.addEventListener("click", () => activate(pane));
}
offerToAddPeople(async (person, complain) => {
  const answer = await post("add", person, complain);
  const news = answer && (await fetchNews(""));
  if (news) {
    show(news);
    choosePlayer(answer.id);
    chips.get(answer.id)?.scrollIntoView();
  }
  return Boolean(answer);
});
useLanguage("en");
activate(panes[sessionStorage.getItem("pane") ?? "group"]);
byId("skip").addEventListener("click", skip);
byId("practise").addEventListener("click", () => {
  activate(panes.private);
  actionsIn("private").say("/practice");
});
addEventListener("resize", drawUnread);
setInterval(tick, 1000);
listen();
