import { h } from "../lib/dom.js";
import { failedToLoad } from "../pages/page.js";

/** @type {Record<string, Promise<unknown>>} */
const loading = {};

/** Load stylesheets from css/coach, once each. @param {...string} names without ".css" */
export function loadStyles(...names) {
  const link = (/** @type {string} */ name) =>
    new Promise((onload, onerror) => {
      const href = `static/css/coach/${name}.css`;
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  return Promise.all(names.map((name) => (loading[name] ??= link(name)))).catch(failedToLoad);
}
