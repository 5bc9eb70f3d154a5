import { h, redraw } from "../../lib/dom.js";
import { afterGuard } from "../../ui/tap-guard.js";
import { offerFor } from "./offers.js";
import { Preselection } from "./preselection.js";
import { mountPrompt } from "./prompt.js";
import { mountSizer } from "./sizer.js";

/** @typedef {ReturnType<typeof mountActionBar>} ActionBar */

/** The controls under the table. Its three buttons are never moved or replaced, only relabelled.
 * @param {TableClient} client @param {TableGame} game */
export function mountActionBar(client, game) {
  const preselected = new Preselection();
  const prompt = mountPrompt(game);
  const sizer = mountSizer(draw, () => press("r"));
  /** @type {(ButtonSpec | null)[]} */
  let specs = [];
  let standInTimer = 0;
  let offered = "";
  /** Set while the choices are too new to have been read. @type {(() => void) | null} */
  let cancelGuard = null;
  const buttons = [0, 1, 2].map((place) =>
    h("button.action.vacant", { type: "button", onclick: () => run(specs[place]) }),
  );
  const sitOut = h("button.sit-out.inline", { type: "button", onclick: toggleSitOut }, "Sit out");
  const actions = h("div.actions", { tabindex: -1 }, ...buttons);
  const status = h("div.status.inline", { hidden: true }, prompt.element, sitOut);
  const element = h(
    "section.action-bar",
    { "aria-label": "Your actions" },
    h("div.above-actions", status, sizer.element),
    actions,
  );

  function isLive() {
    const { decision } = client.view;
    return client.online && !(decision && decision.id === client.answered);
  }

  /** @param {ButtonSpec | null | undefined} spec */
  function run(spec) {
    if (!spec?.run || cancelGuard || !isLive()) return;
    spec.run();
    draw();
  }

  function toggleSitOut() {
    const { you } = client.view;
    if (game.isPlaying(client.view)) client.send({ type: you.sitting_out ? "sit_in" : "sit_out" });
  }

  function draw() {
    const offer = offerFor(client.view, { client, game, preselected, size: sizer.amount() });
    specs = offer.specs;
    if (offer.key !== offered) {
      offered = offer.key;
      for (const button of buttons) button.dataset.offer = offered;
      cancelGuard?.();
      cancelGuard = afterGuard(() => ((cancelGuard = null), draw()));
    }
    // Focus stays here when its button goes, so that Tab still leads straight to the next choices.
    if (buttons.some((button, place) => !specs[place] && button === document.activeElement))
      actions.focus();
    buttons.forEach((button, place) =>
      drawButton(button, specs[place], isLive(), Boolean(cancelGuard)),
    );
  }

  /** @param {TableView} view */
  function update(view) {
    const { you, decision } = view;
    prompt.update(view);
    sizer.update(view);
    sizer.element.inert = sitOut.disabled = !client.online;
    status.hidden = !sizer.element.hidden;
    sitOut.hidden = !game.isPlaying(view);
    sitOut.setAttribute("aria-pressed", String(you.sitting_out));
    if (!client.online) preselected.intent = null;
    // No message marks the moment when a player may stand in for the host.
    clearTimeout(standInTimer);
    if (you.stand_in_ms) standInTimer = setTimeout(draw, you.stand_in_ms + 50);
    const due = preselected.due(view);
    draw();
    // Deferred, so that every part of the page has this view before it gets the next.
    if (due && decision) queueMicrotask(() => client.act(decision, due.action));
  }

  /** Returns whether the key meant something here. @param {string} key in lower case */
  function press(key) {
    // A key must not play a hand that is out of sight.
    if (!element.offsetParent) return false;
    const spec = specs.find((choice) => key.length === 1 && choice?.keys?.includes(key));
    if (spec) run(spec);
    else if (key === "o") toggleSitOut();
    else return sizer.press(key);
    return true;
  }

  return { element, update, press, focus: () => actions.focus() };
}

/** @param {HTMLButtonElement} button @param {ButtonSpec | null} spec
 * @param {boolean} live @param {boolean} guarded */
function drawButton(button, spec, live, guarded) {
  const usable = live && Boolean(spec?.run);
  button.className = `action ${spec?.variant ?? "vacant"}${usable ? "" : " unavailable"}`;
  // Not `disabled`, which would throw a keyboard player's focus off the button.
  button.setAttribute("aria-disabled", String(!usable || guarded));
  const key = spec?.keys?.[0].toUpperCase();
  for (const [name, value] of Object.entries({ pressed: spec?.pressed, keyshortcuts: key })) {
    if (value === undefined) button.removeAttribute(`aria-${name}`);
    else button.setAttribute(`aria-${name}`, String(value));
  }
  redraw(button, [spec?.label, spec?.detail, key], () => [
    h("span.verb", spec?.label),
    spec?.detail && h("b", { class: spec.detail.length > 9 && "long" }, ` ${spec.detail}`),
    key && h("kbd", { "aria-hidden": "true" }, key),
  ]);
}
