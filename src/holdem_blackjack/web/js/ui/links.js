// Dialogs that share a link, as text to copy and as a QR code.

import { fill, h, paragraph } from "../lib/dom.js";
import { duration, messageOf } from "../lib/format.js";
import { api, roomQrUrl } from "../net/api.js";
import { button, buttonRow } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { field, select } from "./form.js";

let loading = false;

/** A second tap while it loads opens nothing.
 * @param {string} title @param {() => Promise<Child[]>} load */
export async function openLoaded(title, load) {
  if (loading) return;
  loading = true;
  const content = await load().catch((error) => [h("p.problem", messageOf(error))]);
  loading = false;
  return openDialog(title, ...content);
}

const onlyThisComputer = () =>
  h(
    "p.warning",
    h("b", "This link works only on this computer. "),
    "For friends on your Wi-Fi, restart with ",
    h("code", "hbj serve --lan"),
    ". For friends anywhere, use ",
    h("code", "hbj serve --share"),
    ". The game is kept.",
  );

/** @param {string} url */
export const isLocal = (url) => ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);

/** @param {string} url */
export const onlyThisComputerIfLocal = (url) => isLocal(url) && onlyThisComputer();

/** @param {string} id */
export const openInvite = (id) => openLoaded("Invite friends", () => invitation(id));

/** @param {Reach} reach */
export const howToJoin = (reach) =>
  reach === "local"
    ? onlyThisComputer()
    : paragraph(
        "Friends scan the code or open the link, and type only a name.",
        reach === "lan" && h("b", " They need to be on the same Wi-Fi."),
      );

/** What `load` gives. At the server's own computer, if that has several addresses, a choice of
 * them follows, and `load` runs again for each. @param {() => Promise<Child[]>} load */
export async function withAddressChoice(load) {
  const lan = isLocal(location.href) ? await api.lan() : null;
  const content = await load();
  if (!lan || lan.addresses.length < 2) return content;
  const box = h("div.stack", ...content);
  const choice = select(
    lan.addresses.map(({ host, network }) => [host, `${host} (${network})`]),
    lan.host,
  );
  async function pick() {
    try {
      await api.pickLan(choice.value);
      fill(box, ...(await load()));
    } catch (error) {
      fill(box, h("p.problem", { role: "alert" }, messageOf(error)));
    }
  }
  // In turn, since arrow keys change the choice faster than the server answers.
  let picking = Promise.resolve();
  choice.addEventListener("change", () => (picking = picking.then(pick)));
  return [box, field("If friends cannot open it, try another address", choice)];
}

/** A room's link, with who can use it. @param {string} id */
export const invitation = (id) => withAddressChoice(async () => roomLink(await api.room(id)));

/** @param {RoomInfo} room */
function roomLink(room) {
  const { url, reach, locked, in_club } = room;
  const whoMay =
    in_club === null
      ? "The room is locked, so nobody new can enter."
      : "Only the club’s members can enter. The host can let guests in, under the crown.";
  return [locked && h("p.warning", whoMay), howToJoin(reach), shareBox(url, roomQrUrl(room))];
}

/** @param {string} title @param {string} purpose @param {() => Promise<QrLink>} makeLink */
const openClaimLink = (title, purpose, makeLink) =>
  openLoaded(title, async () => {
    const { url, qr, expires_in = 0 } = await makeLink();
    const terms = paragraph(`${purpose} It works once, within ${duration(expires_in)}.`);
    return [terms, onlyThisComputerIfLocal(url), shareBox(url, qr)];
  });

/** @param {string} [room] */
export function openDeviceLink(room) {
  const purpose = "Open this on your other device. Keep it to yourself: it signs in as you.";
  return openClaimLink("Continue on another device", purpose, () => api.deviceLink(room));
}

/** @param {string} room @param {Person} person */
export function openSeatLink(room, { member, name }) {
  const purpose = `Give this to ${name} alone: whoever opens it takes over their seat, from the next hand.`;
  return openClaimLink("Link back to the seat", purpose, () => api.seatLink(room, member));
}

/** A link as text to copy, and as a QR code. @param {string} url @param {string} [qr]
 * @param {{isSecret?: boolean}} [options] One that should not leave this device has no Share button */
export function shareBox(url, qr, { isSecret = false } = {}) {
  const text = h("input", { readonly: true, value: url, "aria-label": "Link" });
  text.addEventListener("focus", () => text.select());
  const outcome = h("p.hint", { role: "status" });
  const copyLink = async () => {
    outcome.textContent = (await copy(text)) ? "Link copied." : "Select the link and copy it.";
  };
  // Rejected when the player closes the share sheet.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div.share.stack",
    qr && h("img.qr", { src: qr, alt: "QR code of the link", width: 200, height: 200 }),
    text,
    buttonRow(
      button("Copy link", copyLink, { variant: "primary", symbol: "copy" }),
      !isSecret && "share" in navigator && button("Share", share, { symbol: "share" }),
    ),
    outcome,
  );
}

/** Returns whether it worked. @param {HTMLInputElement} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text.value);
    return true;
  } catch {
    // Plain http has no clipboard API, but the old command still works there.
    text.focus();
    text.setSelectionRange(0, text.value.length);
    return document.execCommand("copy");
  }
}
