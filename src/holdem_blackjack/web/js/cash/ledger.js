import { dataTable } from "../ui/data-table.js";
import { h, redraw, smallPrint } from "../lib/dom.js";
import { chips, signed } from "../lib/format.js";
import { mountKeyOffer } from "../me/key-offer.js";
import { apiUrl } from "../net/api.js";
import { mountClubOffer } from "../room/club-offer.js";
import { downloadLink } from "../ui/buttons.js";
import { scroller } from "../ui/scroller.js";
import { tableRows } from "./night.js";

/** A club night has one, however many tables it has.
 * @param {RoomClient} client @param {import("./night.js").NightFeed} night */
export function mountLedger(client, night) {
  const balances = scroller("Balances");
  const csv = downloadLink("Download CSV", apiUrl(`rooms/${client.id}/ledger.csv`));
  const offer = mountKeyOffer();
  const club = mountClubOffer(client);
  const element = h("div.ledger", balances, h("div.panel-foot", club.element, csv));

  /** @param {GameView} view */
  function update({ people, room }) {
    club.update();
    offer.update({ room });
    const several = night.ofSeveral();
    const ledger = several?.ledger ?? /** @type {NightLine[]} */ (people);
    csv.href = apiUrl(`rooms/${client.id}/${several ? "night" : "ledger"}.csv`);
    const players = ledger.filter(hasPlayed).sort((a, b) => b.net - a.net);
    const watching = people.filter((person) => person.seat === null && person.connected);
    redraw(balances, [people, several, night.next()], () => [
      tableRows(night),
      several && smallPrint(`One ledger for tonight’s ${several.tables.length} tables.`),
      players.length ? drawTable(players) : h("p.empty", "Nobody has bought in yet."),
      smallPrint("“Out” is chips cashed out plus the stack after the last hand."),
      room.status !== "ended" &&
        watching.length > 0 &&
        smallPrint(`Watching: ${watching.map(({ name }) => name).join(", ")}`),
      offer.element,
    ]);
  }

  night.onChange(() => update(client.view));
  return { element, update };
}

/** @param {NightLine} line */
const hasPlayed = ({ bought, cashed_out, stack }) => Boolean(bought || cashed_out || stack);

/** @param {NightLine[]} players */
function drawTable(players) {
  /** @param {HTMLElement | string} title @param {NightLine[]} group */
  function row(title, group) {
    /** @param {"bought" | "cashed_out" | "stack" | "net"} column */
    const sum = (column) => group.reduce((total, person) => total + person[column], 0);
    return h(
      "tr",
      h("th", { scope: "row" }, title),
      h("td", chips(sum("bought"))),
      h("td", chips(sum("cashed_out") + sum("stack"))),
      h("td.net", { "data-sign": Math.sign(sum("net")) }, signed(sum("net"))),
    );
  }
  /** @param {NightLine} line */
  const named = ({ name, bot }) =>
    h("span", h("bdi", name), bot && " ", bot && h("span.badge", "bot"));
  const bought = players.reduce((total, person) => total + person.bought, 0);
  const rows = players.map((person) => row(named(person), [person]));
  const table = dataTable(["Player", "Bought", "Out", "Net"], rows, {
    class: bought >= 1_000_000 && "long",
  });
  table.createTFoot().append(row("Total", players));
  return table;
}
