// Every node is built here, and strings become text nodes, so no text is ever read as markup.

const HUES = [4, 28, 265, 135, 188, 212, 328];

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export function tinted(node, id) {
  node.style.setProperty("--hue", HUES[Math.abs(id) % HUES.length]);
  return node;
}

export function avatar({ id, name, isBot }) {
  const [initial] = new Intl.Segmenter().segment(name.trim());
  const face = isBot ? "🐺" : initial?.segment.toUpperCase();
  const attributes = { class: isBot ? "avatar bot" : "avatar", "aria-hidden": true };
  return tinted(el("span", attributes, face), id);
}

export function setBadge(badge, count) {
  badge.textContent = count;
  badge.hidden = !count;
}

export function newBadge() {
  return el("span", { class: "badge", "data-testid": "unread", hidden: "" });
}
