import { h, paragraph, redraw, smallPrint } from "../../lib/dom.js";
import { capitalised, chips, prizeWords } from "../../lib/format.js";
import { reviewLink } from "../../room/review-link.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { finishButton, joinButton } from "../entering.js";
import { placeWords } from "../words.js";

const MAX_DELAY_MS = 7000;

/** Tells a player that they are out, once they have seen the hand that did it.
 * @param {TournamentContext} context */
export function watchForElimination(context) {
  let told = false;
  let timer = 0;

  function tell() {
    if (told || context.leaving.aborted) return;
    told = true;
    openEliminated(context);
  }

  /** @param {TournamentView} view */
  function update(view) {
    if (!isOut(view)) {
      clearTimeout(timer);
      [told, timer] = [false, 0];
    } else if (view.you.seat === null) tell();
    // A pause or a break can leave the result on show for minutes.
    else timer ||= setTimeout(tell, MAX_DELAY_MS);
  }

  return { update };
}

/** @param {TournamentView} view */
const isOut = ({ you, room }) => you.entry?.state === "out" && room.status !== "ended";

/** @param {TournamentContext} context */
function openEliminated({ client, feed }) {
  const words = h("div.eliminated.stack", { role: "status" });
  const choices = h("div.eliminated-choices.stack");
  const dialog = openDialog("You are out", words, choices);
  dialog.element.classList.add("question");
  let withdrawn = false;

  /** @param {TournamentView} view */
  function update(view) {
    const { you, room, tournament } = view;
    const { entry } = you;
    if (!entry || !isOut(view)) return dialog.close();
    const [join, finish] = [joinButton(client), finishButton(client)];
    const place = entry.place === null ? "" : capitalised(placeWords(entry));
    const prize = entry.prize ? `You win ${prizeWords(entry.prize, room.settings)}.` : "";
    const notes = [
      withdrawn && "The host withdrew you, and your chips left play.",
      !place && "Your place is known once the other tables finish this hand.",
      place && tournament.entry_open && "Your place can still drop while entry is open.",
      join && `You can re-enter with ${chips(room.settings.stack)} chips.`,
      finish && "Only bots are left, so you can finish now, by chip count.",
    ].filter(Boolean);
    redraw(words, [place, tournament.entries, prize, notes], () => [
      place && paragraph(h("b", place), ` of ${chips(tournament.entries)}`),
      prize && h("p.prize", prize),
      notes.length > 0 && smallPrint(notes.join(" ")),
    ]);
    const offers = [join, finish].filter((spec) => spec !== null);
    redraw(choices, offers, () => [
      ...offers.map(({ label, run }, index) =>
        button(label, () => run?.(), { variant: index ? undefined : "primary" }),
      ),
      button("Watch", dialog.close),
      reviewLink(client.id, "button"),
    ]);
  }

  /** @param {TournamentLobby} lobby */
  function findWhy({ standings }) {
    const own = standings.filter(({ member }) => member === client.view.you.member);
    withdrawn = own.some((entry) => entry.withdrawn && entry.attempt === own.length);
    update(client.view);
  }

  dialog.onClose(client.subscribe(update));
  feed.whileShown(words, findWhy, dialog.closed);
}
