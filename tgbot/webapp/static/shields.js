// Nothing may move under a finger. A finger aims at what the eye saw a moment ago, so for that
// moment a shield takes any tap on a spot that has just been tapped, or that a control has left.

import { h } from "./dom.js";
import { state, update } from "./state.js";

const MOMENT = 500;
// How far the second tap of a double tap strays from the first, in pixels.
const REACH = 28;
// A control that shifts by no more than this is still where it was aimed at.
const SLACK = 3;
const CONTROLS = "button, summary, select, input";

// What the person is doing just now changes the page as they expect.
let acting = false;

function raise(shields) {
  update({ shields: [...state.shields, ...shields] });
  const lower = () => update({ shields: state.shields.filter((each) => !shields.includes(each)) });
  setTimeout(lower, MOMENT);
}

function onAction({ type, target, detail, clientX: x, clientY: y }) {
  acting = true;
  setTimeout(() => (acting = false));
  // A key makes a click with no `detail`. A stepper is meant to be tapped again and again, and a
  // field would have its new value drawn over.
  const tapped = type === "click" && detail > 0;
  if (tapped && !target.closest("[data-repeats], .shield, textarea, select, input")) {
    raise([{ x: x - REACH, y: y - REACH, width: 2 * REACH, height: 2 * REACH, tapped }]);
  }
}

export function watchFingers() {
  for (const type of ["click", "input", "change", "keydown"]) {
    addEventListener(type, onAction, { capture: true });
  }
}

const isOnScreen = (box) => box.height > 0 && box.bottom > 0 && box.top < innerHeight;

/** Runs `redraw`, and shields the places from which it takes a control unasked. */
export function shielding(redraw) {
  const front = document.querySelector("dialog[open]") ?? document;
  const before = [...(acting ? [] : front.querySelectorAll(CONTROLS))]
    // What is folded away has a box all the same.
    .filter((control) => !control.closest("details:not([open]) > :not(summary)"))
    .map((control) => [control, control.getBoundingClientRect()]);
  redraw();
  const left = before.filter(([control, was]) => {
    const now = control.getBoundingClientRect();
    const shift = Math.max(Math.abs(now.x - was.x), Math.abs(now.y - was.y));
    return isOnScreen(was) && (shift > SLACK || !control.isConnected);
  });
  if (left.length) raise(left.map(([, { x, y, width, height }]) => ({ x, y, width, height })));
}

/** `onMissed` hears of a tap that was meant for a control that has left. */
export function shields(onMissed) {
  const shield = ({ x, y, width, height, tapped }) =>
    h("div.shield", {
      class: { tapped },
      "--x": `${x}px`,
      "--y": `${y}px`,
      "--width": `${width}px`,
      "--height": `${height}px`,
      // Without a handler, a phone would pass the tap to the nearest button.
      onclick: () => tapped || onMissed(),
    });
  return h("div.shields", state.shields.map(shield));
}
