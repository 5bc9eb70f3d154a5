import { ApiError } from "../../net/api.js";
import { loadStyles } from "../styles.js";
import { showMenu } from "./menu.js";
import { showRun } from "./run.js";
import { isTopic } from "./themes.js";

/** @param {HTMLElement} main @param {string[]} rest @param {AbortSignal} leaving */
export async function show(main, [topic], leaving) {
  await loadStyles("practice", "drills");
  if (!topic) return showMenu(main);
  if (!isTopic(topic)) throw new ApiError(404, "There is no such drill.");
  const seats = new URLSearchParams(location.search).get("seats") === "6" ? 6 : 2;
  return showRun(main, topic, seats, leaving);
}
