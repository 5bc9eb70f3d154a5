import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} label @param {() => unknown} onclick
 * @param {{variant?: "primary" | "danger" | "quiet", symbol?: IconName}} [options]
 */
export const button = (label, onclick, { variant, symbol } = {}) =>
  h("button.button", { type: "button", class: variant, onclick }, symbol && icon(symbol), label);

/** @param {IconName} symbol @param {string} label @param {() => unknown} onclick */
export const iconButton = (symbol, label, onclick) =>
  h(
    "button.icon-button",
    { type: "button", "aria-label": label, title: label, onclick },
    icon(symbol),
  );

/** A row of a menu. @param {() => unknown} onclick @param {...Child} content */
export const menuRow = (onclick, ...content) =>
  h("button.menu-item", { type: "button", onclick }, ...content);

/** The usual row. @param {IconName} symbol @param {string} label @param {() => unknown} onclick */
export const menuItem = (symbol, label, onclick) => menuRow(onclick, icon(symbol), label);

/** A row's title, over a line of small print. @param {Child} title @param {string} about */
export const described = (title, about) => h("span", title, h("small", ` ${about}`));

/** @param {IconName} symbol @param {string} label @param {boolean} on @param {() => unknown} onclick */
export function menuSwitch(symbol, label, on, onclick) {
  const item = menuItem(symbol, label, onclick);
  item.setAttribute("role", "switch");
  item.setAttribute("aria-checked", String(on));
  item.append(h("span.switch"));
  return item;
}

/** @param {string} label @param {string} href @param {"primary" | "quiet"} [variant] */
export const linkButton = (label, href, variant) => h("a.button", { class: variant, href }, label);

/** Side by side, and wrapping. @param {...Child} buttons */
export const buttonRow = (...buttons) => h("div.row", ...buttons);

/** Rows such as `menuItem`. @param {...Child} items */
export const menuList = (...items) => h("div.menu", ...items);

/** @param {string} label @param {string} href */
export const downloadLink = (label, href) =>
  h("a.button.quiet", { href, download: true }, icon("download"), label);
