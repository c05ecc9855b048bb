// The viewer's marks and notes, which they may be writing on another device too.

import { call } from "./api.js";
import { state, update } from "./state.js";
import { report } from "./toast.js";

const TYPING_PAUSE = 700;

// By address: only what was changed. An edit that did not get through stays, and is tried again.
const unsaved = new Map();
let typingTimer;
// Calls go one after another, so that an older one cannot overtake a newer.
let queue = Promise.resolve();

/** The stored notes, under whatever has not been saved yet. */
function show(id, stored) {
  if (state.game?.id !== id) return;
  const notes = { ...stored };
  for (const { game, seat, changes } of unsaved.values()) {
    if (game === id) notes[seat] = { ...notes[seat], ...changes };
  }
  update({ notes });
}

export function editNote(seat, changes) {
  const game = state.game.id;
  const path = `games/${game}/notes/${seat}`;
  const earlier = unsaved.get(path);
  const was = earlier?.was ?? state.notes[seat]?.text ?? "";
  unsaved.set(path, { game, seat, was, changes: { ...earlier?.changes, ...changes } });
  show(game, state.notes);
  clearTimeout(typingTimer);
  typingTimer = setTimeout(saveNotes, "mark" in changes ? 0 : TYPING_PAUSE);
}

async function save(path) {
  const edit = unsaved.get(path);
  const { game, seat, was, changes } = edit;
  const note = await call(path, { method: "PUT", body: { ...changes, was } });
  const later = unsaved.get(path);
  if (later === edit) unsaved.delete(path);
  else if ("text" in changes) later.was = changes.text;
  else if (!("text" in later.changes)) later.was = note.text;
  if (state.notes) show(game, { ...state.notes, [seat]: note });
}

export function saveNotes() {
  queue = queue.then(async () => {
    for (const path of [...unsaved.keys()]) {
      try {
        await save(path);
      } catch (error) {
        report(error);
        if (error.isPassing) return;
        // One that is too long stays for its writer to shorten.
        if (error.code !== "note_too_long") unsaved.delete(path);
      }
    }
  });
}

/** Saves what was written here, and fetches what was written elsewhere. */
export function syncNotes() {
  saveNotes();
  const id = state.game?.id;
  if (!id) return;
  // Whoever needs the notes and lacks them asks again, and is told of a failure.
  queue = queue.then(() => call(`games/${id}/notes`)).then((stored) => show(id, stored), () => {});
}
