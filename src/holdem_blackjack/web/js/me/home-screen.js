// A copy of the page on a home screen. It has no address bar, and on iOS it has cookies of its own:
// since iOS 17.2 they start as a copy of Safari's, and before that they start empty.
//
// A player is carried across by pasting a device link. A code in the manifest's start address would
// stay in the icon for good, and Safari reads the manifest only as the page loads.

import { h, paragraph, smallPrint } from "../lib/dom.js";
import { duration } from "../lib/format.js";
import { api, linkHere } from "../net/api.js";
import { button } from "../ui/buttons.js";
import { field, openForm, submitButton } from "../ui/form.js";
import { openLoaded, shareBox } from "../ui/links.js";
import { haveKeyButton } from "./sign-in.js";

const ADD = "Add to Home Screen";
const NOT_A_LINK = "That is not a link to a game, a club or a player. Copy the whole of it.";

const isInstalled = () =>
  navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;

/** Only Apple's browsers have `standalone`, and a Mac has no touch screen. */
const isIosBrowser = () => navigator.standalone === false && navigator.maxTouchPoints > 0;

/** The way onto an iPhone's home screen, or from there the way to follow a link. @param {Me} me */
export function homeScreenButton(me) {
  if (isInstalled()) return button("Open a link", openLink, { variant: "quiet", symbol: "copy" });
  return isIosBrowser() && button(ADD, () => openAdding(me), { variant: "quiet", symbol: "share" });
}

/** For an installed copy that did not get Safari's cookie. @param {Me} me */
export const carryOverOffer = (me) =>
  navigator.standalone === true &&
  me.name === null &&
  h(
    "section.offer.carry-over.inline",
    { "aria-label": "Your games" },
    paragraph(h("b", "Played in Safari?"), " Bring your name, games and clubs here."),
    button("Bring my games", openCarryingOver),
  );

/** @param {Me} me */
const openAdding = (me) =>
  openLoaded(ADD, async () => {
    const how = paragraph("Tap the browser’s ", h("b", "Share"), ", and then ", h("b", ADD), ".");
    if (me.name === null) return [how];
    const { url, expires_in = 0 } = await api.deviceLink();
    return [
      how,
      paragraph(
        `If the new icon does not know you as ${me.name}, copy this link and paste it there, under `,
        h("b", "Bring my games"),
        ".",
      ),
      shareBox(url, undefined, { isSecret: true }),
      smallPrint(`Keep it to yourself: it signs in as you, once, within ${duration(expires_in)}.`),
    ];
  });

const openCarryingOver = () =>
  askForLink(
    "Bring my games",
    h(
      "ol.how-to",
      h("li", "Open the card room in Safari."),
      h("li", "Press ", h("b", "Continue on another device"), ", and ", h("b", "Copy link"), "."),
      h("li", "Come back, and paste it here."),
    ),
    haveKeyButton(),
  );

const openLink = () =>
  askForLink(
    "Open a link",
    paragraph("Paste an invitation, or a link from “Continue on another device”."),
  );

/** @param {string} title @param {Child} explanation @param {Child} [alternative] */
function askForLink(title, explanation, alternative) {
  const link = h("input", {
    required: true,
    inputmode: "url",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  });
  const fields = [explanation, field("Link", link), alternative];
  openForm(title, fields, [submitButton("Open")], async () => {
    const url = linkHere(link.value);
    if (!url) throw new Error(NOT_A_LINK);
    location.assign(url);
  });
}
