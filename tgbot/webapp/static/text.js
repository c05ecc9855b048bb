// The page's words. They come from the bot's catalogs, whose texts are Telegram HTML.

import { h } from "./dom.js";

const STYLES = new Set(["b", "i", "s", "u", "code"]);
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#34": '"', "#39": "'" };

const HOUR = 3600;
const DAY = 24 * HOUR;

let texts = {};

export function useTexts(bundle) {
  texts = bundle.texts;
  document.documentElement.lang = bundle.language;
  document.title = t("title");
}

/** Plain text for the catalog's `app.KEY`. */
export function t(key, values = {}) {
  return (texts[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

const unescaped = (text) => text.replace(/&([#\w]+);/g, (whole, name) => ENTITIES[name] ?? whole);

export const plain = (html) => unescaped(html.replace(/<[^>]*>/g, ""));

/** Nodes for Telegram HTML. Emphasis is kept, and any other tag is dropped. */
export function rich(html) {
  const open = [h("span.rich")];
  for (const piece of html.split(/(<[^>]*>)/)) {
    const [, closes, tag] = piece.match(/^<(\/?)([\w-]+)/) ?? [];
    const { children } = open[open.length - 1];
    if (!tag) children.push(unescaped(piece));
    else if (STYLES.has(tag) && !closes) open.push(children[children.push(h(tag)) - 1]);
    else if (STYLES.has(tag) && open.length > 1) open.pop();
  }
  return open[0];
}

export function clockTime(seconds, now) {
  const away = Math.abs(seconds - now);
  const format = {
    // From six days on, a weekday alone could be taken for today or yesterday.
    ...(away > 5 * DAY && { month: "short", day: "numeric" }),
    ...(away > 6 * HOUR && { weekday: "short" }),
    hour: "numeric",
    minute: "2-digit",
  };
  return new Date(seconds * 1000).toLocaleString(document.documentElement.lang, format);
}

/** The phone's time zone, by the name that people know it by. */
export function zoneName() {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { timeZoneName: "long" });
  return format.formatToParts().find(({ type }) => type === "timeZoneName").value;
}

export function countdown(seconds) {
  const left = Math.max(0, Math.ceil(seconds));
  if (left >= 3 * DAY) {
    const inDays = { style: "unit", unit: "day", unitDisplay: "long" };
    return Math.floor(left / DAY).toLocaleString(document.documentElement.lang, inDays);
  }
  const pad = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(left / HOUR), Math.floor(left / 60) % 60];
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(left % 60)}`;
}
