/** Make an SVG element, as `h` does an HTML one.
 * @param {string} tag @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Where a value lies from `low` to `high`, as a percentage for a coordinate.
 * @param {number} low @param {number} high */
export const scale = (low, high) => (/** @type {number} */ value) =>
  `${((100 * (value - low)) / (high - low)).toFixed(2)}%`;

/** A picture that repeats the words beside it. @param {string} name @param {...Node} shapes */
export const decoration = (name, ...shapes) =>
  svg("svg", { class: name, "aria-hidden": "true" }, ...shapes);
