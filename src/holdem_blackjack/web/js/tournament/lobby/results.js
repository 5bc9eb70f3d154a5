import { h, redraw, setText } from "../../lib/dom.js";
import { prizeWords } from "../../lib/format.js";
import { mountKeyOffer } from "../../me/key-offer.js";
import { apiUrl, homeUrl, roomUrl } from "../../net/api.js";
import { mountClubOffer } from "../../room/club-offer.js";
import { ownClubUrl } from "../../room/header.js";
import { reviewLink } from "../../room/review-link.js";
import { downloadLink, linkButton } from "../../ui/buttons.js";
import { form, submitButton } from "../../ui/form.js";
import { tournamentApi } from "../api.js";
import { placeWords } from "../words.js";
import { podium } from "./overview.js";
import { mountStandings } from "./standings.js";

/** @param {TournamentContext} context @param {HTMLElement} myHands the link that downloads them */
export function mountResults(context, myHands) {
  const { client, feed } = context;
  const winner = h("div.podium.felt", { role: "status" });
  const yours = h("p.yours-final.hide-empty");
  const csv = downloadLink("Download CSV", apiUrl(`rooms/${client.id}/results.csv`));
  const review = reviewLink(client.id, "button");
  const clubOffer = mountClubOffer(client);
  const downloads = h("div.downloads", csv, myHands);
  const places = h("div.subpage-card.details", mountStandings(context));
  const offer = mountKeyOffer();
  const rematch = submitButton("Rematch");
  const exit = linkButton("Home", homeUrl);
  const bar = form([], [exit, rematch], async () => {
    location.assign(roomUrl((await tournamentApi.rematch(client.id)).id));
  });
  bar.classList.add("subpage-bar");
  const element = h(
    "section.subpage.results",
    { tabindex: -1, "aria-label": "Results" },
    h(
      "div.subpage-body.stack",
      winner,
      yours,
      offer.element,
      clubOffer.element,
      review,
      downloads,
      places,
    ),
    bar,
  );

  feed.whileShown(winner, (lobby) => {
    const isFinal = lobby.room.status === "ended";
    redraw(winner, isFinal, () => (isFinal ? podium(lobby) : []));
  });

  /** @param {TournamentView} view */
  function update(view) {
    const [{ room, tournament }, { entry }, club] = [view, view.you, ownClubUrl(view)];
    exit.href = club ?? homeUrl;
    setText(exit, club ? "Back to the club" : "Home");
    // One that a club's guest opened would not be the club's.
    rematch.hidden = room.club !== null && !club && !tournament.rematch;
    offer.update(view);
    const prize = entry?.prize ? ` and won ${prizeWords(entry.prize, room.settings)}` : "";
    setText(yours, entry?.place ? `You finished ${placeWords(entry)}${prize}.` : "");
    setText(rematch, tournament.rematch ? "Join the rematch" : "Rematch");
    clubOffer.update();
    csv.hidden = places.hidden = tournament.ended_by === "cancelled";
    review.hidden = myHands.hidden = csv.hidden || !entry;
  }

  return { element, update };
}
