// Starts the app, and keeps the page in step with its state.

import { openGame, openSheet, showGames, stopWatching, watch } from "./actions.js";
import { call, fetchPublic, useLanguage } from "./api.js";
import { patch } from "./dom.js";
import { narrate } from "./narrator.js";
import { saveNotes, syncNotes } from "./notes.js";
import { shell } from "./shell.js";
import { shielding, watchFingers } from "./shields.js";
import { isOnStage, onUpdate, state, update } from "./state.js";
import * as telegram from "./telegram.js";
import { t, useTexts } from "./text.js";

// A phone that is left lying about covers the role again.
const COVER_AFTER = 60_000;

const app = document.getElementById("app");
let touchedAt = Date.now();

function drawPage() {
  patch(app, shell());
  const dialog = app.querySelector("dialog");
  const wanted = Boolean(dialog?.querySelector(".sheet"));
  if (dialog && dialog.open !== wanted) wanted ? dialog.showModal() : dialog.close();
}

function draw() {
  const focused = document.activeElement;
  shielding(drawPage);
  // Somebody on a keyboard or a screen reader must not be left nowhere.
  if (!focused.isConnected && document.activeElement === document.body) {
    app.querySelector("h1")?.focus({ preventScroll: true });
  }
  narrate(isOnStage() && !state.fatal);
  telegram.showBackButton(Boolean(!state.fatal && (state.sheet || state.game)));
}

function tick() {
  if (state.uncovered && Date.now() - touchedAt > COVER_AFTER) hideSecrets();
  if (!document.hidden && app.querySelector(".clock")) draw();
}

function hideSecrets() {
  update({ uncovered: false, sheet: state.sheet?.confirm ? null : state.sheet });
}

function onVisibility() {
  if (!document.hidden) {
    syncNotes();
    return watch();
  }
  hideSecrets();
  saveNotes();
  stopWatching();
}

async function loadTexts(language) {
  useTexts(await fetchPublic(`texts.json?language=${encodeURIComponent(language)}`));
}

async function start() {
  let me;
  try {
    me = await call("me");
  } catch (error) {
    await loadTexts(telegram.languageCode).catch(() => {});
    // The bot does not know the language of somebody whom it does not know.
    return update({ fatal: t(error.status === 401 ? error.code : "offline") });
  }
  fetchPublic("emblems.json").then((emblems) => update({ emblems }));
  useLanguage(me.language);
  await loadTexts(me.language);
  const { game, tab } = telegram.destination();
  if (!(game && (await openGame(game, tab)))) {
    await showGames();
    const open = state.games?.filter(({ status }) => status === "lobby" || status === "running");
    if (!game && open?.length === 1) await openGame(open[0].id);
  }
  update({ me });
}

telegram.start();
watchFingers();
telegram.listen("back_button_pressed", () => (state.sheet ? openSheet(null) : showGames()));
telegram.listen("visibility_changed", hideSecrets);
document.addEventListener("visibilitychange", onVisibility);
for (const event of ["pointerdown", "keydown", "scroll"]) {
  addEventListener(event, () => (touchedAt = Date.now()), { capture: true, passive: true });
}
new ResizeObserver(() => update({ width: document.body.clientWidth })).observe(document.body);
addEventListener("resize", () => update({}));
setInterval(tick, 1000);
onUpdate(draw);
draw();
start();
