import { h } from "../lib/dom.js";
import { choice } from "../lib/preferences.js";
import { api, coachUrl } from "../net/api.js";
import { button } from "../ui/buttons.js";

const tutorial = choice("tutorial", ["new", "skipped", "done"], "new");

/** @param {string} method @param {object} [body] @returns {Promise<Progress>} */
const progress = async (method, body) =>
  (await import("../coach/api.js")).askCoach(method, "me", body);

/** In this browser, and for a guest on the server too. @param {"skipped" | "done"} outcome */
export async function rememberTutorial(outcome) {
  if (tutorial.value !== "done") tutorial.set(outcome);
  try {
    if ((await api.me()).name !== null) await progress("PATCH", { tutorial: tutorial.value });
  } catch {
    // At worst another device offers it again.
  }
}

/** For someone who has neither played nor answered the offer. @param {Me} me */
export function tutorialOffer(me) {
  if (tutorial.value !== "new" || me.rooms.length > 0) return null;
  function skip() {
    offer.remove();
    rememberTutorial("skipped");
  }
  const offer = h(
    "section",
    { class: "offer", "aria-label": "Tutorial", hidden: me.name !== null },
    h("p", {}, h("b", {}, "New to the game?"), " Learn in three minutes."),
    h("a", { class: "button", href: coachUrl("learn") }, "Start the tutorial"),
    button("Skip", skip, { look: "quiet" }),
  );
  if (offer.hidden) {
    progress("GET").then(
      (known) => (offer.hidden = known.tutorial !== "new"),
      () => {},
    );
  }
  return offer;
}
