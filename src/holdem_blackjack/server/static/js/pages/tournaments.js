import { failedToLoad } from "./page.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/** The tournament screens, which a cash game's page never fetches. */
export async function loadTournaments() {
  try {
    await (styles ??= linkFiles());
    return await import("../tournament/index.js");
  } catch {
    return failedToLoad();
  }
}

/** Ask for every file at once, and wait for the stylesheets. */
function linkFiles() {
  const { content } = /** @type {HTMLTemplateElement} */ (
    document.getElementById("tournament-files")
  );
  const links = [...document.importNode(content, true).querySelectorAll("link")];
  const loaded = links
    .filter(({ rel }) => rel === "stylesheet")
    .map((link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
  document.head.append(...links);
  return Promise.all(loaded);
}
