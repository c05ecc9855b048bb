// All that the page shows. Screens read it, and `update` is the only way to change it.

export const state = {
  // A message that replaces the whole page.
  fatal: null,
  width: innerWidth,
  me: null,
  games: null,
  // The game that was open last. An onlooker's is not among their own.
  visited: null,
  emblems: {},
  records: null,
  tab: "games",
  toast: null,
  offline: false,
  // The stage reads nothing aloud.
  muted: false,
  // The spots that take no tap for a moment.
  shields: [],
  ...withoutGame(),
};

export function withoutGame() {
  return {
    // The server's parts: `village`, `history`, `talk`, `seat` and maybe `panel` and `stage`.
    game: null,
    notes: null,
    setup: null,
    // The host's changes that `setup` may not show yet, latest first.
    unsettled: [],
    replay: null,
    reference: null,
    club: null,
    member: null,
    // What the dialog shows: `{ seat }`, `{ term }`, `{ member }` or `{ confirm }`.
    sheet: null,
    uncovered: false,
    // Picks that have not been sent, by question.
    drafts: {},
    statement: {},
    // The statement that was made last in this phase.
    stated: null,
    // The reasons that the statement being put together could give.
    reasons: null,
    // The kind of arrow that the person has chosen for the circle.
    arrows: null,
    step: 0,
    filter: "all",
    shelf: 0,
    search: "",
  };
}

let draw = () => {};
let scheduled = false;

export function onUpdate(listener) {
  draw = listener;
}

export function update(changes) {
  Object.assign(state, changes);
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    draw();
  });
}

export const isWide = () => state.width >= 900;

export const seatAt = (number) => state.game.village.seats[number - 1];

export const isOnStage = () => state.tab === "stage" && Boolean(state.game?.stage);
