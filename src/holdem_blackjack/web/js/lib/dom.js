// Small helpers that build, update and animate elements.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Make an element, as in `h("a.button.quiet", { href }, "Home")`: a tag with any classes, then
 * attributes if there are any, then children. An attribute that is a function is a listener.
 * Strings become text nodes, so nothing given here is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector
 * @param {Record<string, unknown> | Child} [first] @param {...Child} children
 */
export function h(selector, first, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(/** @type {Tag} */ (tag));
  const isChild = typeof first !== "object" || first === null || first instanceof Node;
  for (const [name, value] of isChild ? [] : Object.entries(first)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  if (classes.length) element.classList.add(...classes);
  fill(element, isChild && first, ...children);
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
export const srOnly = (text) => h("span.sr-only", text);

/** The events in which every browser lets a page start sound or video. */
export const GESTURES = ["touchend", "click", "keydown"];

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
export const paragraph = (...content) => h("p", ...content);

/** A paragraph in small, muted type. @param {...Child} content */
export const smallPrint = (...content) => h("p.hint", ...content);
