// The pages that replay one hand: my own, or one that was shared.

import { h, paragraph } from "../../lib/dom.js";
import { homeUrl } from "../../net/api.js";
import { button, iconButton } from "../../ui/buttons.js";
import { isLocal, openLoaded, shareBox } from "../../ui/links.js";
import { toast, toastError } from "../../ui/toast.js";
import { addOlderHands, handPath, handUrl, reviews, sessionUrl } from "./api.js";
import { iconLink, mountReplay, showReplayLayout } from "./replay.js";

/** @param {HTMLElement} main @param {string} id @param {number} number
 * @param {AbortSignal} leaving */
export async function showOwnHand(main, id, number, leaving) {
  const hand = handPath(id, number);
  const [replay, { people }] = await Promise.all([reviews.replay(hand), reviews.progress()]);
  if (leaving.aborted) return;
  const { parts, start, assumed } = mountReplay(replay, hand, people, leaving);
  const neighbours = [iconLink("back", "Previous hand"), iconLink("next", "Next hand")];
  for (const link of neighbours) Object.assign(link, { role: "link", ariaDisabled: "true" });
  const tools = [...neighbours, iconButton("share", "Share", () => share(hand, assumed()))];
  const exit = iconLink("close", "Session review", sessionUrl(id));
  showReplayLayout(main, replay, { title: `Hand ${number}`, exit, tools }, ...parts);
  start();

  // The replay is worth having even if its neighbours cannot be found.
  const session = await sessionAround(id, number).catch(() => null);
  if (!session) return;
  const place = session.list.findIndex((listed) => listed.number === number);
  [session.list[place - 1], session.list[place + 1]].forEach((other, side) => {
    if (other)
      Object.assign(neighbours[side], { href: handUrl(id, other.number), ariaDisabled: null });
  });
}

/** @param {HTMLElement} main @param {string} id @param {AbortSignal} leaving */
export async function showSharedHand(main, id, leaving) {
  const hand = `shares/${id}`;
  const replay = await reviews.replay(hand);
  if (leaving.aborted) return;
  const { parts, caption, start } = mountReplay(replay, hand, null, leaving);
  const { name } = replay.frames[0].seats[replay.seat];
  caption.append("“You” means ", h("bdi", name), ", and only the cards they saw are shown.");
  const exit = iconLink("home", "Home", homeUrl);
  showReplayLayout(main, replay, { title: `${name}’s hand`, exit }, ...parts);
  start();
}

/** The session, listed back to beyond this hand. @param {string} id @param {number} number */
async function sessionAround(id, number) {
  const session = await reviews.session(id);
  while (session.more && session.list[0].number >= number) await addOlderHands(session);
  return session;
}

/** @param {string} hand @param {string} people The link opens with the verdicts that I see */
async function share(hand, people) {
  const dialog = await openLoaded("Share this hand", async () => {
    const { id, url } = await reviews.share(hand);
    const promise =
      "Anyone with this link can replay the hand, with the players’ names and the coach’s " +
      "verdicts. They see only the cards that you saw.";
    const link = new URL(url, homeUrl);
    if (people !== "expert") link.searchParams.set("people", people);
    const warning =
      isLocal(link.href) &&
      h("p.warning", "This link works only on the computer that runs the card room.");
    return [
      paragraph(promise),
      warning,
      shareBox(link.href),
      button("Withdraw the link", () => withdraw(id), { variant: "quiet" }),
    ];
  });

  /** @param {string} id */
  function withdraw(id) {
    reviews
      .withdraw(id)
      .then(() => (dialog?.close(), toast("The link no longer works.")), toastError);
  }
}
