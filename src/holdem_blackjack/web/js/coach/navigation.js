import { PRODUCT } from "../ui/page.js";

/** Filled in by `startCoach`. The screens cannot import these, since index.js imports the screens.
 * @type {{showAddress(): Promise<void>, playBots(level: string): Promise<void>}} */
export const router = /** @type {any} */ ({});

/** Move to another of the coach's screens. @param {string} url */
export function go(url, { replace = false } = {}) {
  if (replace || url === location.href) {
    history.replaceState(null, "", url);
  } else {
    history.replaceState({ ...history.state, scrolled: scrollY }, "");
    history.pushState(null, "", url);
  }
  return router.showAddress();
}

/** Put a value in the address's query, so that it survives a reload; or with null take it out.
 * @param {string} key @param {string | number | null} value */
export function keepInAddress(key, value) {
  const url = new URL(location.href);
  if (value === null) url.searchParams.delete(key);
  else url.searchParams.set(key, String(value));
  history.replaceState(history.state, "", url);
}

/** @param {string} key */
export const inAddress = (key) => new URLSearchParams(location.search).get(key);

/** Name the browser's tab, unless the screen has been left.
 * @param {HTMLElement} main @param {string} title */
export function setTitle(main, title) {
  if (main.isConnected) document.title = `${title} · ${PRODUCT}`;
}
