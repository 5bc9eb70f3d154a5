// The page that lists every coming date.

import { h, redraw, setText, smallPrint } from "../../lib/dom.js";
import { button, buttonRow } from "../../ui/buttons.js";
import { showPage } from "../../ui/page.js";
import { pageHeader, section } from "../layout.js";
import { openCalendar } from "./calendar.js";
import { ScheduleClient } from "./client.js";
import { dateCard, inputsOf } from "./date-card.js";
import { openNewSchedule } from "./form.js";
import { ownZone, zoneWords } from "./words.js";

/** @param {ClubClient} club */
export function showSchedule(club) {
  const list = h("ul.dates.hide-empty");
  const note = smallPrint("Loading…");
  const client = new ScheduleClient(club, ({ dates, now }) => {
    redraw(list, inputsOf(client, dates, now), () =>
      dates.map((d) => dateCard(client, d, now, true)),
    );
    const zone = `Times are in your own zone, ${zoneWords(ownZone())}.`;
    setText(note, dates.length ? zone : "Nothing is scheduled.");
  });
  const add = button("Schedule a game", () => openNewSchedule(client), { variant: "primary" });
  const page = h(
    "main.club",
    pageHeader(club, h("h1", "Schedule"), smallPrint(club.view.name)),
    h(
      "div.club-tab.stack",
      buttonRow(
        add,
        button("Add to calendar", () => openCalendar(club)),
      ),
      section("Coming dates", note, list),
    ),
  );
  showPage(`Schedule · ${club.view.name}`, page);
  club.follow(page, ({ is_organiser }) => {
    add.hidden = !is_organiser;
    client.refresh();
  });
}
