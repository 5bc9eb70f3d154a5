import { fetchHint } from "../coach/hint.js";
import { fill, h, smallPrint } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";
import { closeOnBack } from "../lib/history.js";
import { call } from "../net/api.js";
import { coachProgress } from "../net/identity.js";
import { icon } from "../ui/icons.js";
import { scroller } from "../ui/scroller.js";
import { toastError } from "../ui/toast.js";

/** @typedef {ReturnType<typeof mountHints>} Hints */

/** @param {string} method @param {object} [body] @returns {Promise<boolean>} */
async function wantsHints(method, body) {
  const { hints } = await coachProgress(method, body);
  if (hints) call("POST", "../coach/warm-up", {}).catch(() => {});
  return hints;
}

/** The Hint button and its answer. @param {RoomClient} client */
export function mountHints(client) {
  const popover = scroller("Hint");
  popover.classList.add("hint-popover");
  popover.setAttribute("aria-live", "polite");
  const button = h(
    "button.hint-button",
    { type: "button", "aria-keyshortcuts": "I", onclick: toggle },
    icon("bulb"),
    "Hint",
  );
  const element = h("div.hints", button, popover);
  let on = false;
  /** @type {Promise<void> | undefined} */
  let loading;
  /** The decision whose hint is open. @type {DecisionView["id"] | null} */
  let openFor = null;
  let releaseBack = () => {};

  /** Find out whether this guest wants hints. */
  const load = () =>
    (loading ??= wantsHints("GET").then(
      (wanted) => ((on = wanted), draw()),
      () => void (loading = undefined),
    ));

  async function switchOver() {
    await load();
    try {
      on = await wantsHints("PATCH", { hints: !on });
    } catch (error) {
      toastError(error);
    }
    draw();
  }

  function draw() {
    const decision = on && client.online ? client.view.decision : null;
    const hadFocus = element.contains(document.activeElement);
    if (decision?.id !== openFor) openFor = null;
    button.hidden = !decision?.hint;
    button.setAttribute("aria-expanded", String(openFor !== null));
    popover.hidden = openFor === null;
    if (popover.hidden) releaseBack();
    if (hadFocus && popover.hidden) {
      /** @type {HTMLElement | null} */ (
        button.hidden ? document.querySelector(".actions") : button
      )?.focus();
    }
  }

  function close() {
    openFor = null;
    draw();
  }

  async function toggle() {
    const { decision } = client.view;
    if (openFor !== null || !decision || !button.offsetParent) return close();
    openFor = decision.id;
    releaseBack = closeOnBack(close);
    draw();
    fill(popover, smallPrint("The coach is thinking…"));
    try {
      const hint = await fetchHint(client.id);
      if (hint.decision === openFor) fill(popover, hint.panel);
    } catch (error) {
      if (decision.id === openFor) fill(popover, h("p.problem", messageOf(error)));
    }
  }

  /** @param {GameView} view */
  function update(view) {
    if (view.decision?.hint) load();
    draw();
  }

  button.hidden = popover.hidden = true;
  const preference = { isOn: () => on, toggle: switchOver };
  return { element, update, toggle, close, load, preference };
}
