// The top of the club's page: what is live, the next game, and starting one.

import { h, redraw, smallPrint } from "../../lib/dom.js";
import { capitalised, dotted } from "../../lib/format.js";
import { button, linkButton } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { section } from "../layout.js";
import { openNewRealGame } from "../real-cards/setup.js";
import { openCalendar } from "./calendar.js";
import { ScheduleClient } from "./client.js";
import { dateCard, inputsOf, realGameButton, roomButtons, setUpDate } from "./date-card.js";
import { openNewSchedule } from "./form.js";
import { mountNewGame } from "./usual.js";
import { KINDS, liveWords } from "./words.js";

/** @param {ClubClient} club @returns {ClubPart} */
export function mountGames(club) {
  const [liveList, dateList] = [h("ul.dates"), h("ul.dates.hide-empty")];
  const links = h("div.schedule-links");
  const [liveSection, nextSection] = [
    section("Live now", liveList),
    section("Next game", dateList, links),
  ];
  const client = new ScheduleClient(club, draw);
  const newGame = mountNewGame(club, playWithRealCards);
  const element = h("div.stack", { hidden: true }, liveSection, nextSection, newGame.element);

  /** As with a room, tonight's scheduled game comes before a new one. @param {RoomKind} kind */
  function playWithRealCards(kind) {
    const date = client.view?.dates.find(
      (each) =>
        each.open &&
        each.real_game &&
        !client.realGameOf(each) &&
        client.planOf(each).kind === kind,
    );
    return date ? setUpDate(client, date) : openNewRealGame(club, kind);
  }

  /** @param {ClubSchedule} view */
  function draw({ live, dates, now }) {
    /** @param {DateView} date */
    const hasBegun = (date) => (date.room ? date.room.status !== "lobby" : client.realGameOf(date));
    const rooms = [...dates.filter(hasBegun).flatMap(({ room }) => room ?? []), ...live];
    const coming = dates.filter((date) => !hasBegun(date));
    // Before the next game come any that are cancelled, or late and still waiting.
    const next = coming.find(({ at, cancelled }) => at > now && !cancelled) ?? coming.at(0);
    const shown = coming.filter((date) => date.open || (next && date.at <= next.at));
    const real = client.realGames.map((game) => {
      const date = dates.find(({ real_game }) => real_game === game.id);
      return { ...game, about: dotted(game.about, date && client.planOf(date).place) };
    });
    const isAnyLive = rooms.length + real.length > 0;
    element.hidden = false;
    liveSection.hidden = !isAnyLive;
    nextSection.hidden = !next && isAnyLive && !club.view.is_organiser;
    redraw(liveList, [rooms, real, club.view.is_organiser], () => [
      ...rooms.map((room) => liveCard(room, "online", liveWords(room), roomButtons(room))),
      ...real.map((game) =>
        liveCard(game, "with real cards", game.about, realGameButton(club, game)),
      ),
    ]);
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

  return { element, update: (view) => (client.refresh(), newGame.update?.(view)) };
}

/** @param {{name: string, kind: RoomKind}} game @param {string} where @param {string} about
 * @param {Child} entrance */
function liveCard({ name, kind }, where, about, entrance) {
  const isKindNamed = name.toLowerCase().includes(KINDS[kind].toLowerCase());
  const what = isKindNamed ? capitalised(where) : `${KINDS[kind]} ${where}`;
  const words = h("div", h("h3", h("bdi", name)), smallPrint(dotted(what, about)));
  return h("li.date-card.stack", words, entrance);
}
