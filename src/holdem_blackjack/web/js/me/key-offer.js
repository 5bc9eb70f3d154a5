import { h, paragraph } from "../lib/dom.js";
import { recentNotes } from "../lib/preferences.js";
import { api, ApiError } from "../net/api.js";
import { keysAndDevices } from "../net/identity.js";
import { button } from "../ui/buttons.js";
import { form, submitButton } from "../ui/form.js";
import { openKeyAndDevices } from "./devices.js";
import { openNewKey } from "./new-key.js";

const QUIET_MS = 14 * 24 * 3600 * 1000;
const declined = recentNotes("key-offer", 1);

/**
 * Offers a personal key to someone who has played a hand and has none. For anyone else, and for two
 * weeks after "Not now", the element stays hidden.
 * @param {Me} [me] Fetched if it is not given
 */
export function keyOffer(me) {
  function decline() {
    declined.set("at", String(Date.now()));
    offer.hidden = true;
  }

  async function accept() {
    try {
      openNewKey(await keysAndDevices.makeKey());
    } catch (error) {
      // It was made in another tab, or the reply was lost.
      if (!(error instanceof ApiError && error.code === "has_key")) throw error;
      offer.remove();
      await openKeyAndDevices();
    }
  }

  /** @param {Me} me */
  function show({ needs_key }) {
    const isDue = Date.now() - Number(declined.get("at") ?? 0) > QUIET_MS;
    offer.hidden = !(needs_key && isDue);
  }

  const buttons = [
    submitButton("Save my key", ""),
    button("Not now", decline, { variant: "quiet" }),
  ];
  const offer = h(
    "section.key-offer.inline",
    { "aria-label": "Personal key", hidden: true },
    paragraph(
      h("b", "Keep your games."),
      " A key signs you in on a new phone, or if this browser forgets you.",
    ),
    form([], buttons, accept),
  );
  // Nobody asked for it, so its failure is not worth a message.
  if (me) show(me);
  else api.me().then(show, () => {});
  return offer;
}

/** The same offer in a room, once the game is over. */
export function mountKeyOffer() {
  const element = h("div.key-offer-place");
  let isOffered = false;

  /** @param {Pick<GameView, "room">} view */
  function update({ room }) {
    if (isOffered || room.status !== "ended") return;
    isOffered = true;
    element.append(keyOffer());
  }

  return { element, update };
}
