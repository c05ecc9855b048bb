// Telegram's side: what it puts in the address, and its bridge of events. Its own script is not
// loaded, so that the page runs no code but ours.

const launch = new URLSearchParams(location.hash.slice(1));
const listeners = new Map();

export const initData = launch.get("tgWebAppData") ?? "";

const signed = new URLSearchParams(initData);

function parsed(json) {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}

export const languageCode = parsed(signed.get("user")).language_code ?? navigator.language;

/** Where a button or a link asks the app to open. Anyone can edit it, so it proves nothing. */
export function destination() {
  const query = new URLSearchParams(location.search);
  const start = signed.get("start_param") ?? query.get("tgWebAppStartParam") ?? "";
  const game = (query.get("game") ?? start).match(/^\d{1,15}$/);
  return { game: game && Number(game[0]), tab: query.get("tab") };
}

export function post(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (window.external?.notify) {
    window.external.notify(JSON.stringify({ eventType, eventData }));
  } else if (window.parent !== window) {
    // No event holds a secret, and the content security policy says who may be the parent.
    window.parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  }
}

export function listen(eventType, listener) {
  listeners.set(eventType, listener);
}

function receiveEvent(eventType, eventData) {
  listeners.get(eventType)?.(eventData ?? {});
}

// Each of Telegram's clients calls one of these.
window.Telegram = { WebView: { receiveEvent } };
window.TelegramGameProxy = { receiveEvent };
window.TelegramGameProxy_receiveEvent = receiveEvent;
window.addEventListener("message", ({ source, data }) => {
  if (source !== window.parent) return;
  const { eventType, eventData } = parsed(data);
  receiveEvent(eventType, eventData);
});

const COLOURS = {
  "--page": ["secondary_bg_color"],
  "--card": ["section_bg_color", "bg_color"],
  "--text": ["text_color"],
  "--link": ["link_color"],
  "--accent": ["button_color"],
  "--on-accent": ["button_text_color"],
};

function isDark(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => parseInt(hex, 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}

function applyTheme(theme) {
  const root = document.documentElement;
  const colour = (name) => /^#[\da-f]{6}$/i.test(theme[name]) && theme[name];
  const background = colour("bg_color");
  const dark = background ? isDark(background) : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "dark" : "light";
  for (const [variable, names] of Object.entries(COLOURS)) {
    root.style.setProperty(variable, names.map(colour).find(Boolean) ?? null);
  }
}

export function start() {
  applyTheme(parsed(launch.get("tgWebAppThemeParams")));
  listen("theme_changed", ({ theme_params }) => applyTheme(theme_params ?? {}));
  post("web_app_expand");
  // Or scrolling back up a long table would close the app.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_set_header_color", { color_key: "secondary_bg_color" });
  post("web_app_ready");
}

let backShown = false;

export function showBackButton(shown) {
  if (shown !== backShown) post("web_app_setup_back_button", { is_visible: shown });
  backShown = shown;
}

/** Telegram brings a minimised app back as it was. Only this makes it start afresh. */
export const close = () => post("web_app_close");

export function buzz(outcome) {
  post("web_app_trigger_haptic_feedback", { type: "notification", notification_type: outcome });
}
