// Parts and dialogs whose content comes from the server.

import { fill, h, redraw } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";
import { openDialog } from "../ui/dialog.js";

/**
 * An element that is loaded again whenever the club has changed. After a failure it keeps what
 * it has, and tries again at the next poll.
 * @template T
 * @param {HTMLElement} element @param {ClubClient} club
 * @param {() => Promise<T>} load @param {(loaded: T) => Child[]} draw
 */
export function mountLoaded(element, club, load, draw) {
  let [loadedSeq, latest, hasLoaded] = [-1, 0, false];
  // A part that may turn out to be empty takes no room meanwhile.
  if (!element.matches(".hide-empty")) fill(element, h("p.empty", "Loading…"));

  async function reload() {
    const request = ++latest;
    loadedSeq = club.view.seq;
    try {
      const loaded = await load();
      if (request !== latest) return;
      hasLoaded = true;
      redraw(element, [loaded, club.view.is_organiser], () => draw(loaded));
    } catch (error) {
      loadedSeq = -1;
      if (!hasLoaded) fill(element, h("p.empty", { role: "alert" }, messageOf(error)));
    }
  }

  return { element, reload, update: () => loadedSeq === club.view.seq || reload() };
}

/**
 * A dialog that opens at once, and follows the club while it is open.
 * @template T
 * @param {string} title @param {ClubClient} club
 * @param {() => Promise<T>} load @param {(loaded: T) => Child[]} draw
 */
export function openFollowing(title, club, load, draw) {
  const content = mountLoaded(h("div.stack.season-dialog"), club, load, draw);
  const dialog = openDialog(title, content.element);
  club.follow(dialog.element, content.update);
  return dialog;
}
