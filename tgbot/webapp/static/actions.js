// What the person can do, and following a game as it changes.

import { call } from "./api.js";
import { saveNotes, syncNotes } from "./notes.js";
import { state, update, withoutGame } from "./state.js";
import { buzz } from "./telegram.js";
import { plain, t } from "./text.js";
import { TOAST_TIME, attempt, toast } from "./toast.js";

const CROWDED_RETRY = 30_000;
const LONGEST_RETRY = 15_000;

// Aborts the request that waits for the open game to change.
let watching = null;

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

const inGame = (path) => `games/${state.game.id}/${path}`;

// The latest request for each name.
const requests = {};

/** Fetches into `state[name]`, unless another game is opened meanwhile. A later request wins. */
async function load(name, path) {
  const id = state.game?.id;
  const request = (requests[name] = attempt(path).then((answer) => {
    if (request !== requests[name]) return requests[name];
    if (answer && id === state.game?.id) update({ [name]: answer });
  }));
  await request;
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
  if (tab === "club") loadClub();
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

/** What is not named stays as it is shown. */
export async function loadClub(changes = {}) {
  const shown = { season: state.club?.season?.number ?? 0, before: state.club?.before ?? 0 };
  await load("club", inGame(`club?${new URLSearchParams({ ...shown, ...changes })}`));
  if (!state.club && state.tab === "club") update({ club: { unavailable: true } });
}

export function openMember(member) {
  openSheet({ member });
  load("member", inGame(`club/${member}`));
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
    update({ sheet, drafts: Object.fromEntries(plans), stated: null, arrows: null });
  }
  if (game.village.heading !== before.heading) announce(plain(game.village.heading));
  if (game.village.settings !== before.settings && requests.reference) {
    load("reference", inGame("reference"));
  }
  if (changed.village && (state.setup || state.tab === "setup")) loadSetup();
}

const underWay = new Set();

/** Sends a move, unless it is on its way already. The answer carries the game as it left it. */
async function move(path, body) {
  const { id } = state.game;
  const request = JSON.stringify([id, path, body]);
  if (underWay.has(request)) return false;
  underWay.add(request);
  const answer = await attempt(inGame(path), { method: "POST", body });
  underWay.delete(request);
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
  if (await move("statements", statement)) update({ stated: JSON.stringify(statement) });
}

export function loadReasons(about) {
  load("reasons", inGame(`reasons/${about}`));
}

export const pressKey = (key) => move("keys", key);

export async function practise(like = 0) {
  const answer = await attempt("practice", { method: "POST", body: { like } });
  if (answer) await openGame(answer.game, "seat");
}

export const strike = (said) => move("strikes", said);

/** The form shows the change until it has been read again, so that no redraw flips a field back. */
export async function host(change) {
  update({ unsettled: [change, ...state.unsettled] });
  // The answer to a change has the form read again. A refusal has to ask for that.
  if (!(await move("setup", change))) loadSetup();
  await requests.setup;
  update({ unsettled: state.unsettled.filter((each) => each !== change) });
}

export async function acceptZone(zone) {
  const me = await attempt("me/zone", { method: "PUT", body: { zone } });
  if (!me) return;
  update({ me });
  toast(me.message);
}

export function openSheet(sheet) {
  sheet?.seat ? syncNotes() : saveNotes();
  update({ sheet });
}
