import { linkFiles } from "./files.js";
import { failedToLoad } from "./page.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/** The tournament screens, which a cash game's page never fetches. */
export async function loadTournaments() {
  try {
    await (styles ??= linkFiles("tournament-files"));
    return await import("../tournament/index.js");
  } catch {
    return failedToLoad();
  }
}
