// What a finished game offers: to become a club, or the way to the club that has it.

import { fill, h, paragraph, smallPrint } from "../lib/dom.js";
import { api, call } from "../net/api.js";
import { button, linkButton } from "../ui/buttons.js";
import { field, openForm, submitButton, titleInput } from "../ui/form.js";

/** @param {RoomClient} client */
export function mountClubOffer(client) {
  const element = h("div.club-offer.hide-empty");
  const path = `rooms/${client.id}/club`;
  let hasAsked = false;

  /** @returns {Promise<ClubOfRoom | null>} */
  const ask = () => call("GET", path).catch(() => null);

  /** @param {ClubOfRoom | null} club */
  function draw(club) {
    hasAsked = Boolean(club);
    if (club?.url) fill(element, linkButton(`Standings of ${club.name}`, club.url));
    else if (club?.may_make) fill(element, button("Make this a club", offer, { symbol: "trophy" }));
  }

  async function offer() {
    const [club, defaults] = await Promise.all([ask(), api.defaults()]);
    // Another player may have made one meanwhile.
    if (club?.url) return location.assign(club.url);
    const name = titleInput(client.view.room.settings.name, defaults);
    const fields = [
      paragraph("Play the same friends again, with a season to win. This game is its first."),
      field("The club’s name", name),
      smallPrint("Its players become members, its settings are kept, and you are the owner."),
    ];
    openForm("Make this a club", fields, [submitButton("Make the club")], async () => {
      location.assign((await call("POST", path, { name: name.value }, 120_000)).url);
    });
  }

  function update() {
    const { status, club } = client.view.room;
    // A club's own room has a way back to the club already.
    if (hasAsked || status !== "ended" || club) return;
    hasAsked = true;
    ask().then(draw);
  }

  return { element, update };
}
