import { h, redraw } from "../../lib/dom.js";
import { openEntrant } from "../host/entrant.js";

/** Those who are here without an entry, and for the host those who were removed.
 * @param {TournamentContext} context @param {AbortSignal} [until] */
export function mountSpectators(context, until) {
  const element = h("div.spectators");

  /** @param {TournamentLobby} lobby */
  function draw({ people, standings }) {
    const { is_host } = context.client.view.you;
    const entered = new Set(standings.map(({ member }) => member));
    const others = people.filter(({ member }) => !entered.has(member));
    /** @param {string} title @param {(person: Person) => boolean} belongs */
    function list(title, belongs) {
      const items = others.filter(belongs).map(item);
      return items.length > 0 && h("div", h("h3", title), h("ul", ...items));
    }
    /** @param {Person} person */
    function item(person) {
      const name = h("bdi", person.name);
      const onclick = () => openEntrant(context, person);
      return h("li", is_host ? h("button", { type: "button", onclick }, name) : name);
    }
    redraw(element, [others, is_host], () => [
      list("Watching", (person) => person.connected && !person.removed),
      is_host &&
        list("Withdrawn", (person) => person.withdrawn && !person.connected && !person.removed),
      is_host && list("Removed", (person) => person.removed),
    ]);
  }

  context.feed.whileShown(element, draw, until);
  return element;
}
