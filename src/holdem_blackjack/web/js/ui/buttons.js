import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} label @param {() => unknown} onclick
 * @param {{variant?: "primary" | "danger" | "quiet", symbol?: IconName}} [options]
 */
export const button = (label, onclick, { variant, symbol } = {}) =>
  h(
    "button",
    { type: "button", class: `button ${variant ?? ""}`, onclick },
    symbol && icon(symbol),
    label,
  );

/** @param {IconName} symbol @param {string} label @param {() => unknown} onclick */
export const iconButton = (symbol, label, onclick) =>
  h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label, onclick },
    icon(symbol),
  );

/** A row of a menu. @param {IconName} symbol @param {string} label @param {() => unknown} onclick */
export const menuItem = (symbol, label, onclick) =>
  h("button", { type: "button", class: "menu-item", onclick }, icon(symbol), label);

/** @param {IconName} symbol @param {string} label @param {boolean} on @param {() => unknown} onclick */
export function menuSwitch(symbol, label, on, onclick) {
  const item = menuItem(symbol, label, onclick);
  item.setAttribute("role", "switch");
  item.setAttribute("aria-checked", String(on));
  item.append(h("span", { class: "switch" }));
  return item;
}

/** @param {string} label @param {string} href @param {"primary" | "quiet"} [variant] */
export const linkButton = (label, href, variant) =>
  h("a", { class: `button ${variant ?? ""}`, href }, label);

/** Side by side, and wrapping. @param {...Child} buttons */
export const buttonRow = (...buttons) => h("div", { class: "row" }, ...buttons);

/** Rows such as `menuItem`. @param {...Child} items */
export const menuList = (...items) => h("div", { class: "menu" }, ...items);

/** @param {string} label @param {string} href */
export const downloadLink = (label, href) =>
  h("a", { class: "button quiet", href, download: true }, icon("download"), label);
