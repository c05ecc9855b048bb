// Telling the person how a call went.

import { call } from "./api.js";
import { update } from "./state.js";
import { t } from "./text.js";

export const TOAST_TIME = 4000;

let timer;

export function toast(text, failed = false) {
  clearTimeout(timer);
  timer = setTimeout(() => update({ toast: null }), TOAST_TIME);
  update({ toast: { text, failed } });
}

export function report(error) {
  if (error.status === 401) update({ fatal: t(error.code) });
  else toast(error.message, true);
}

/** The answer, or undefined once the person has been told why there is none. */
export const attempt = (path, options) => call(path, options).catch(report);
