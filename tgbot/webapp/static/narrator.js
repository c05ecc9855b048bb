// Reads the stage's script aloud, each line once, where the browser can speak.

import { state } from "./state.js";
import { plain } from "./text.js";

const SIGNS = /[\p{Extended_Pictographic}\uFE0F\u200D#]/gu;

let read = new Set();
let awake = null;

export const canSpeak = () => "speechSynthesis" in window;

function say(html) {
  const line = new SpeechSynthesisUtterance(plain(html).replace(SIGNS, "").trim());
  line.lang = document.documentElement.lang;
  speechSynthesis.speak(line);
}

/** After each drawing of the page. A stage that is open also keeps the screen from going dark. */
export function narrate(isOpen) {
  if (isOpen && !document.hidden) awake ??= navigator.wakeLock?.request("screen").catch(() => null);
  else {
    awake?.then((lock) => lock?.release());
    awake = null;
  }
  if (!canSpeak()) return;
  if ((!isOpen || state.muted) && read.size) speechSynthesis.cancel();
  const { script = [], cards = [] } = isOpen ? state.game.stage : {};
  const lines = [
    ...script.slice(0, -1),
    ...cards.map(({ term, name, text }) => ({ id: term, text: `${name}\n${text}` })),
    ...script.slice(-1),
  ];
  if (!state.muted) lines.filter(({ id }) => !read.has(id)).forEach(({ text }) => say(text));
  read = new Set(lines.map(({ id }) => id));
}
