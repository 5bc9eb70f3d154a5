import { linkFiles } from "./files.js";
import { failedToLoad } from "./page.js";

/** @type {typeof import("../coach/shell.js") | undefined} */
let shell;

/** The coach's screens, which a game's page never fetches. */
export async function showCoach() {
  if (!shell) linkFiles("coach-files");
  shell ??= await import("../coach/shell.js").catch(failedToLoad);
  await shell.showAddress();
}

/** Deal with a move in history, if it stayed within the coach. Returns whether it did. */
export const followCoach = () => shell?.followAddress() ?? false;
