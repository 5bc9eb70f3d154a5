// The screen that a replay and a retry share: a heading, the table, controls and notes.

import { fill, h } from "../../lib/dom.js";
import { dotted } from "../../lib/format.js";
import { icon } from "../../ui/icons.js";
import { setTitle } from "../shell.js";

/** @import { IconName } from "../../ui/icons.js" */

/** @param {IconName} symbol @param {string} label @param {string} [href] */
export const iconLink = (symbol, label, href) =>
  h("a", { class: "icon-button", href, "aria-label": label, title: label }, icon(symbol));

/**
 * @param {HTMLElement} main @param {Replay} replay
 * @param {{title: string, exit: HTMLElement, tools?: HTMLElement[]}} heading
 * @param {...HTMLElement} parts
 */
export function showStage(main, replay, { title, exit, tools = [] }, ...parts) {
  const rules = dotted(replay.stakes, ...replay.house_rules);
  const titles = h("div", { class: "title" }, h("h1", {}, title), h("p", { title: rules }, rules));
  setTitle(main, title);
  main.classList.add("fills", "stage");
  fill(main, h("header", { class: "stage-head" }, exit, titles, ...tools), ...parts);
}
