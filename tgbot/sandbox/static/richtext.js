// Text and Telegram entities as DOM nodes. Entity offsets are UTF-16, like JavaScript's.

import { formatTime } from "./clock.js";
import { el } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];

/** `actions` has `command(text)` and `open(url)`. */
export function richText({ text, entities }, actions) {
  const waiting = [...entities];

  function nodesBetween(position, end) {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const start = Math.max(entity.offset, position);
      const stop = Math.min(entity.offset + entity.length, end);
      nodes.push(text.slice(position, start));
      nodes.push(entityNode(entity, nodesBetween(start, stop), actions));
      // A block ends its own line.
      position = BLOCKS.includes(entity.type) && text[stop] === "\n" ? stop + 1 : stop;
    }
    return [...nodes, text.slice(position, end)];
  }

  return nodesBetween(0, text.length);
}

function entityNode(entity, children, actions) {
  switch (entity.type) {
    case "bot_command":
      return tappable("a", "command", children, (node) => actions.command(node.textContent));
    case "text_link":
      return tappable("a", "link", children, () => actions.open(entity.url));
    case "text_mention":
      return el("span", { class: "mention" }, ...children);
    case "spoiler":
      return tappable("span", "spoiler", children, reveal);
    case "expandable_blockquote":
      return tappable("blockquote", "expandable", [el("div", {}, ...children)], toggle);
    case "date_time":
      return timeNode(entity, children);
    default:
      return el(TAGS[entity.type] ?? "span", {}, ...children);
  }
}

function timeNode({ unix_time: unix, date_time_format: format }, fallback) {
  const attributes = { "data-testid": "time", "data-unix": unix, "data-format": format };
  return el("time", attributes, ...(format ? [formatTime(unix, format)] : fallback));
}

function toggle(node) {
  node.classList.toggle("open");
}

/** As in Telegram, one tap uncovers all of a message's spoilers. */
function reveal(node) {
  for (const spoiler of node.closest(".text").querySelectorAll(".spoiler")) {
    spoiler.classList.add("open");
  }
}

function tappable(tag, kind, children, act) {
  function click(event) {
    event.stopPropagation();
    act(event.currentTarget);
  }
  const keydown = (event) => event.key === "Enter" && click(event);
  const attributes = { class: kind, "data-testid": kind, role: "button", tabindex: 0 };
  return el(tag, { ...attributes, click, keydown }, ...children);
}
