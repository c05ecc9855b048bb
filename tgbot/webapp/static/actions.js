// What the person can do, and following a game as it changes.

import { call } from "./api.js";
import { state, update, withoutGame } from "./state.js";
import { buzz } from "./telegram.js";
import { plain, t } from "./text.js";

const TOAST_TIME = 4000;
const TYPING_PAUSE = 700;
const CROWDED_RETRY = 30_000;
const LONGEST_RETRY = 15_000;

let toastTimer;
// Aborts the request that waits for the open game to change.
let watching = null;

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

function toast(text, failed = false) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => update({ toast: null }), TOAST_TIME);
  update({ toast: { text, failed } });
}

/** The answer, or undefined once the person has been told why there is none. */
async function attempt(path, options) {
  try {
    return await call(path, options);
  } catch (error) {
    if (error.status === 401) update({ fatal: t(error.code) });
    else toast(error.message, true);
  }
}

const inGame = (path) => `games/${state.game.id}/${path}`;

/** Fetches into `state[name]`, unless another game has been opened meanwhile. */
async function load(name, path) {
  const id = state.game?.id;
  const answer = await attempt(path);
  if (answer && id === state.game?.id) update({ [name]: answer });
}

export async function showGames() {
  saveNotes();
  stopWatching();
  const left = state.game;
  update({
    ...withoutGame(),
    tab: "games",
    ...(left && { visited: { ...left.village, id: left.id } }),
  });
  await load("games", "games");
}

export async function openGame(id, tab) {
  const game = await attempt(`games/${id}`);
  if (!game) return false;
  update({ ...withoutGame(), game });
  showTab(tab ?? "village");
  need("notes");
  watch();
  return true;
}

export function showTab(tab) {
  update({ tab, uncovered: false, sheet: null });
  scrollTo(0, 0);
  if (tab === "setup") loadSetup();
  if (tab === "reference") load("records", "records");
}

const loading = new Set();

/** For a screen that lacks its data. A failure is tried again after a while. */
export function need(name) {
  const path = state.game ? inGame(name) : name;
  if (loading.has(path)) return;
  loading.add(path);
  load(name, path).then(() => setTimeout(() => loading.delete(path), state[name] ? 0 : TOAST_TIME));
}

function loadSetup() {
  if (state.game) load("setup", inGame("setup"));
}

export function stopWatching() {
  watching?.abort();
  watching = null;
}

/** Each request is held by the server until this person's view of the game has changed. */
export async function watch() {
  stopWatching();
  let failures = 0;
  while (state.game && !state.fatal) {
    const aborter = (watching = new AbortController());
    const { id, version } = state.game;
    try {
      // After a failure it asks for everything, so as to learn at once that the bot is back.
      const changed = await call(`games/${id}${failures ? "" : `?seen=${version}`}`, { aborter });
      if (watching !== aborter) return;
      if (failures) saveNotes();
      failures = 0;
      receive(changed);
    } catch (error) {
      if (watching !== aborter) return;
      if (error.status === 401) return update({ fatal: t(error.code) });
      if (error.status === 404) return showGames().then(() => toast(error.message, true));
      // A server with no room for another waiting request must not be asked again at once.
      const crowded = error.code === "crowded";
      failures = crowded ? 0 : failures + 1;
      update({ offline: failures > 1 });
      const pause = crowded ? CROWDED_RETRY : Math.min(500 * 2 ** failures, LONGEST_RETRY);
      await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random())));
      if (watching !== aborter) return;
    }
  }
}

function receive(changed) {
  const before = state.game.village;
  const game = { ...state.game, ...changed };
  update({ game, offline: false });
  if (game.village.phase !== before.phase) {
    const sheet = state.sheet?.confirm ? null : state.sheet;
    const plans = Object.entries(state.drafts).filter(([key]) => key.startsWith("plan "));
    update({ sheet, drafts: Object.fromEntries(plans) });
  }
  if (game.village.heading !== before.heading) announce(plain(game.village.heading));
  if (changed.village && before.status === "lobby") update({ reference: null });
  if (changed.village && state.setup) loadSetup();
}

/** Sends a move. Its answer carries the game as the move left it. */
async function move(path, body) {
  const { id } = state.game;
  const answer = await attempt(inGame(path), { method: "POST", body });
  buzz(answer ? "success" : "error");
  if (answer && state.game?.id === id) {
    receive(answer.game);
    if (answer.message) toast(answer.message);
    if (!document.hidden) watch();
  }
  return Boolean(answer);
}

export const draftKey = (question) => `${question.plan ? "plan" : "now"} ${question.verb}`;

export function setDraft(question, picks) {
  update({ drafts: { ...state.drafts, [draftKey(question)]: picks } });
}

/** For a plan, `null` takes it back. */
export async function answer(question, picks, confirmed = false) {
  const { verb, phase } = question;
  const sent = question.plan
    ? await move("plans", { verb, picks })
    : await move("answers", { phase, verb, picks, confirmed });
  if (sent) setDraft(question, undefined);
}

export async function say(statement) {
  if (await move("statements", statement)) update({ statement: {} });
}

export async function host(change) {
  // A refused change has to be taken off the form again.
  if (!(await move("setup", change))) loadSetup();
}

export async function acceptZone(zone) {
  const me = await attempt("me/zone", { method: "PUT", body: { zone } });
  if (!me) return;
  update({ me });
  toast(me.message);
}

// By address. A note that did not get through stays here, and is tried again.
const unsavedNotes = new Map();
let typingTimer;
// Saves go one after another, so that an older one cannot overtake a newer.
let saving = Promise.resolve();

export function editNote(seat, changes) {
  const note = { mark: "", text: "", ...state.notes[seat], ...changes };
  update({ notes: { ...state.notes, [seat]: note } });
  unsavedNotes.set(inGame(`notes/${seat}`), note);
  clearTimeout(typingTimer);
  typingTimer = setTimeout(saveNotes, "mark" in changes ? 0 : TYPING_PAUSE);
}

export function saveNotes() {
  saving = saving.then(async () => {
    for (const [path, note] of [...unsavedNotes]) {
      try {
        await call(path, { method: "PUT", body: note });
      } catch (error) {
        toast(error.message, true);
        if (error.isPassing) return;
      }
      if (unsavedNotes.get(path) === note) unsavedNotes.delete(path);
    }
  });
}

export function openSheet(sheet) {
  saveNotes();
  update({ sheet });
}
