import { h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { choice } from "../lib/preferences.js";
import { radios } from "./form.js";

/** @type {Record<string, string>} */
const LEVELS = { beginner: "Beginner", odds: "Regular", expert: "Expert" };

/** The name of the bot that a lone player meets. */
export const botLevel = choice("bot-level", Object.keys(LEVELS), "odds");

/** @param {string} name */
export const botTitle = (name) => LEVELS[name] ?? capitalised(name);

/** Whether the server plays it. A remote bot comes and goes as a person does.
 * @param {string | null} bot */
export const isHouseBot = (bot) => bot !== null && bot !== "remote";

export function botLevelPicker() {
  const name = h("span", { "aria-hidden": "true" }, "Bots:");
  return h(
    "div.bot-level.centred",
    { role: "radiogroup", "aria-label": "Bots" },
    name,
    ...radios("level", LEVELS, botLevel),
  );
}
