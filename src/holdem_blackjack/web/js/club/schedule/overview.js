// The top of the club's page: what is live, and the next game.

import { h, redraw, smallPrint } from "../../lib/dom.js";
import { dotted } from "../../lib/format.js";
import { button, linkButton } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { section } from "../section.js";
import { openCalendar } from "./calendar.js";
import { ScheduleClient } from "./client.js";
import { dateCard, inputsOf, roomButtons } from "./date-card.js";
import { openNewSchedule } from "./form.js";
import { KINDS, liveWords } from "./words.js";

/** @param {ClubClient} club @returns {ClubPart} */
export function mountNextGames(club) {
  const [liveList, dateList] = [h("ul.dates"), h("ul.dates.hide-empty")];
  const links = h("div.schedule-links");
  const [liveSection, nextSection] = [
    section("Live now", liveList),
    section("Next game", dateList, links),
  ];
  const element = h("div.stack", { hidden: true }, liveSection, nextSection);
  const client = new ScheduleClient(club, draw);

  /** @param {ClubSchedule} view */
  function draw({ live, dates, now }) {
    /** @param {DateView} date */
    const hasBegun = ({ room }) => room !== null && room.status !== "lobby";
    const games = [...dates.filter(hasBegun).flatMap(({ room }) => room ?? []), ...live];
    const coming = dates.filter((date) => !hasBegun(date));
    // Before the next game come any that are cancelled, or late and still waiting.
    const next = coming.find(({ at, cancelled }) => at > now && !cancelled) ?? coming.at(0);
    const shown = coming.filter((date) => date.open || (next && date.at <= next.at));
    element.hidden = false;
    liveSection.hidden = !games.length;
    nextSection.hidden = !next && games.length > 0 && !club.view.is_organiser;
    redraw(liveList, games, () => games.map(liveCard));
    redraw(dateList, inputsOf(client, shown, now), () =>
      shown.map((d) => dateCard(client, d, now)),
    );
    const forCalendar = next?.cancelled ? undefined : next;
    redraw(
      links,
      [!next, next?.schedule, next?.day, next?.at, next?.cancelled, club.view.is_organiser],
      () => (next ? scheduleLinks(forCalendar) : nothingScheduled()),
    );
  }

  /** @param {DateView} [next] */
  function scheduleLinks(next) {
    const all = linkButton("All dates", club.pageUrl("schedule"), "quiet");
    all.append(icon("next"));
    const add = () => openCalendar(club, next);
    return [button("Add to calendar", add, { variant: "quiet", symbol: "calendar" }), all];
  }

  const nothingScheduled = () => [
    smallPrint("Nothing is scheduled."),
    club.view.is_organiser &&
      button("Schedule a game", () => openNewSchedule(client), { symbol: "calendar" }),
  ];

  return { element, update: client.refresh };
}

/** @param {LiveGame} game */
const liveCard = (game) =>
  h(
    "li.date-card.stack",
    h(
      "div",
      h("h3", h("bdi", game.name)),
      smallPrint(dotted(game.name !== KINDS[game.kind] && KINDS[game.kind], liveWords(game))),
    ),
    roomButtons(game),
  );
