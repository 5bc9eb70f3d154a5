import { h } from "../lib/dom.js";

/** A name for a tight space. It is cut short before the number that tells it from a look-alike.
 * @param {string} name */
export function numberedName(name) {
  const [, stem, number] = /^(.*?)( \d{1,4})?$/su.exec(name) ?? [];
  return h("bdi", { class: "numbered" }, h("span", {}, stem), number);
}
