// Getting the club's games into a calendar program.

import { fill, h, paragraph, smallPrint } from "../../lib/dom.js";
import { call } from "../../net/api.js";
import { button, described, menuList } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { openLoaded, shareBox } from "../../ui/links.js";
import { confirmChange } from "../confirm.js";
import { dayWords } from "./words.js";

/** @type {Record<Reach, string>} */
const REACH = {
  local: "It works only for a calendar program on this computer.",
  lan: "It works only on this Wi-Fi, so not with Google Calendar or Outlook.com.",
  public: "In Google Calendar or Outlook.com, add a calendar from this address.",
};

/** @param {ClubClient} club @param {DateView} [date] */
export const openCalendar = (club, date) =>
  openLoaded("Add to calendar", async () => {
    /** @param {string} query @param {string} title @param {string} about */
    const file = (query, title, about) =>
      h(
        "a.menu-item",
        { href: club.apiUrl(`calendar.ics${query}`), download: true },
        icon("download"),
        described(title, about),
      );
    const feed = h("div.stack");

    /** @param {boolean} replace */
    async function loadFeed(replace) {
      /** @type {QrLink} */
      const { url } = await call("POST", `clubs/${club.id}/feed`, { replace });
      const detail = "A calendar that uses the old address gets no more changes.";
      fill(
        feed,
        menuList(
          h(
            "a.menu-item",
            { href: url.replace(/^https?/, "webcal") },
            icon("calendar"),
            described("Subscribe", "Your calendar follows every change"),
          ),
        ),
        paragraph(`This address is yours alone. ${REACH[club.view.reach]}`),
        shareBox(url),
        button(
          "Replace the address",
          () => confirmChange("Replace the address?", detail, "Replace", () => loadFeed(true)),
          { variant: "quiet" },
        ),
      );
    }

    await loadFeed(false);
    const one = date && `?${new URLSearchParams({ schedule: date.schedule, day: date.day })}`;
    return [
      menuList(
        date && one && file(one, "This game", dayWords(date.at)),
        file("", "Every date", "All of the club’s games"),
      ),
      smallPrint("A file does not follow later changes."),
      feed,
    ];
  });
