import { fill, h, redraw, setText } from "../../lib/dom.js";
import { atMoment, messageOf } from "../../lib/format.js";
import { primary, plain } from "../../table/actions/idle.js";
import { button } from "../../ui/buttons.js";
import { figures } from "../../ui/data-table.js";
import { invitation, openInvite } from "../../ui/links.js";
import { mountTabs } from "../../ui/tabs.js";
import { joinButton, tournamentStartButton } from "../entering.js";
import { entryWords, HELD } from "../words.js";
import { keyFigures, mountClockFace } from "./overview.js";
import { mountSpectators } from "./spectators.js";
import { mountStandings } from "./standings.js";
import { drawLevels, drawPrizes } from "./structure.js";
import { mountTables } from "./tables.js";

/** @param {TournamentContext} context */
export function mountLobby(context) {
  const { client, feed, leaving } = context;
  const face = mountClockFace(leaving);
  const numbers = h("dl.figures");
  const note = h("p.hint.hide-empty");
  const inviteCard = mountInvitation(client.id);
  const pages = {
    Players: { element: h("div", mountStandings(context), mountSpectators(context)) },
    Tables: { element: mountTables(context) },
    Levels: { element: h("div") },
    Prizes: { element: h("div") },
  };
  const tabs = mountTabs(pages, (name) => tabs.select(name));
  tabs.select("Players");
  const bar = h("div.subpage-bar");
  const body = h(
    "div.subpage-body.stack",
    h("div.clock-card.felt", ...face.parts, numbers),
    note,
    h("div.subpage-card.details", tabs.list, feed.problem, ...tabs.panels),
    inviteCard.element,
  );
  const element = h("section.subpage.lobby", { tabindex: -1, "aria-label": "Lobby" }, body, bar);

  feed.whileShown(numbers, (lobby) => {
    const pairs = keyFigures(lobby);
    redraw(numbers, pairs, () => figures(pairs));
  });
  feed.whileShown(pages.Levels.element, (lobby) => drawLevels(pages.Levels.element, lobby));
  feed.whileShown(pages.Prizes.element, (lobby) => drawPrizes(pages.Prizes.element, lobby));

  /** @param {TournamentView} view */
  function update(view) {
    element.classList.toggle("not-started", view.room.status === "lobby");
    face.update(view, client.receivedAt, client.stoppedAt);
    setText(note, [...registrationStatus(view), entryWords(view)].join(" ").trim());
    inviteCard.update(view);
    const specs = choices(context).filter((spec) => spec !== null);
    const first = specs.find(({ variant }) => variant !== "plain");
    redraw(bar, specs, () =>
      specs.map((spec) =>
        button(spec.label, () => spec.run?.(), { variant: spec === first ? "primary" : undefined }),
      ),
    );
  }

  return { element, update };
}

/** @param {TournamentContext} context */
function choices({ client, navigation }) {
  const { room, you, decision } = client.view;
  const [join, start] = [joinButton(client), tournamentStartButton(client)];
  if (room.status === "lobby") {
    // After the start, the same message would sit them out.
    const unregister = () => void client.send({ type: "leave", expect: { started: false } });
    const leave = you.entry ? plain("Unregister", unregister) : null;
    return [plain("Invite", () => openInvite(client.id)), join ?? leave, start];
  }
  if (decision) return [primary("Your turn: back to the table", navigation.showTable)];
  const label = you.entry?.state === "playing" ? "Back to the table" : "Watch";
  return [(join || start ? plain : primary)(label, navigation.showTable), join, start];
}

/** @param {TournamentView} view */
function registrationStatus({ room, you, tournament }) {
  if (room.status !== "lobby") return [];
  const { start_when_full, fill_with } = room.settings;
  const { starts_at, held } = tournament;
  const starter = you.is_host ? "you press Start" : "the host starts it";
  const when = starts_at && !held ? `by itself ${atMoment(starts_at)}` : `when ${starter}`;
  return [
    you.entry ? "You are registered." : "You are not registered.",
    you.withdrawn ? "The host withdrew you, and must let you back first." : "",
    held ? HELD[held] : "",
    `Play begins ${when}${start_when_full ? ", or when it is full" : ""}.`,
    fill_with ? "Bots take any free places." : "",
  ];
}

/** The link and its QR code, for as long as a friend could still enter. @param {string} id */
function mountInvitation(id) {
  const content = h("div.stack");
  const element = h(
    "section.subpage-card.invitation",
    { hidden: true },
    h("h2", "Invite friends"),
    content,
  );
  let loaded = false;

  /** @param {TournamentView} view */
  async function update({ room, tournament }) {
    element.hidden = room.locked || (room.status !== "lobby" && !tournament.entry_open);
    if (element.hidden || loaded) return;
    loaded = true;
    try {
      fill(content, ...(await invitation(id)));
    } catch (error) {
      fill(content, h("p.problem", messageOf(error)));
      loaded = false;
    }
  }

  return { element, update };
}
