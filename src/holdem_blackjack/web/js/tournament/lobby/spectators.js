import { h, redraw } from "../../lib/dom.js";
import { openEntrant } from "../host/entrant.js";

/** @import { Venue } from "../room.js" */

/** Those who are here without an entry, and for the host those who were removed.
 * @param {Venue} venue @param {AbortSignal} [until] */
export function mountOnlookers(venue, until) {
  const element = h("div", { class: "onlookers" });

  /** @param {Lobby} lobby */
  function draw({ people, standings }) {
    const { is_host } = venue.client.view.you;
    const entered = new Set(standings.map(({ member }) => member));
    const others = people.filter(({ member }) => !entered.has(member));
    /** @param {string} title @param {Attendee[]} group */
    const list = (title, group) =>
      group.length > 0 && h("div", {}, h("h3", {}, title), h("ul", {}, ...group.map(item)));
    /** @param {Attendee} person */
    function item(person) {
      const name = h("bdi", {}, person.name);
      const onclick = () => openEntrant(venue, person);
      return h("li", {}, is_host ? h("button", { type: "button", onclick }, name) : name);
    }
    redraw(element, [others, is_host], () => [
      list(
        "Watching",
        others.filter(({ connected, removed }) => connected && !removed),
      ),
      is_host &&
        list(
          "Withdrawn",
          others.filter((p) => p.withdrawn && !p.connected && !p.removed),
        ),
      is_host &&
        list(
          "Removed",
          others.filter(({ removed }) => removed),
        ),
    ]);
  }

  venue.feed.whileShown(element, draw, until);
  return element;
}
