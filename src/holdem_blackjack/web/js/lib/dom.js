// Small helpers that build, update and animate elements.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Make an element. Strings become text nodes, so nothing given here is ever read as markup.
 * A function is a listener (`onclick`); any other value is an attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/** Make an SVG element, as `h` does an HTML one.
 * @param {string} tag @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refill an element only if `inputs` differ from last time, so that a press, a selection or an
 * animation survives the views that do not concern it. Returns whether it was refilled.
 * @param {Element} element @param {unknown} inputs @param {() => Child[]} draw
 */
export function redraw(element, inputs, draw) {
  const key = JSON.stringify(inputs);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  const controls = () => [...element.querySelectorAll("button")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  fill(element, ...draw());
  controls()[focused]?.focus();
  return true;
}

/** Leaves equal text alone, which a screen reader might otherwise repeat.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Text for screen readers only. @param {string} text */
export const srOnly = (text) => h("span", { class: "sr-only" }, text);

export const canAnimate = () =>
  !matchMedia("(prefers-reduced-motion: reduce)").matches && !document.hidden;

/**
 * Animate, unless the player has asked for less motion or is not looking.
 * @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} options
 */
export function animate(element, frames, options) {
  if (!canAnimate()) return null;
  const easing = "cubic-bezier(.2, .7, .3, 1)";
  return element.animate(frames, { easing, fill: "backwards", ...options });
}

/** @param {...Child} content */
export const paragraph = (...content) => h("p", {}, ...content);

/** A paragraph in small, muted type. @param {...Child} content */
export const smallPrint = (...content) => h("p", { class: "hint" }, ...content);
