// A cash game's page, and what it tells the parts that every room shares.

import { capitalised, chips, yourHand } from "../lib/format.js";
import { apiUrl } from "../net/api.js";
import { ownClubUrl } from "../room/header.js";
import { openAddBot } from "../room/moderation.js";
import { mountLog } from "../room/panel/log.js";
import { mountPanel } from "../room/panel/panel.js";
import { openReview } from "../room/review-link.js";
import { connect, onArrival, showRoom } from "../room/room.js";
import { primary, plain, resultButtons, sending, startButton } from "../table/actions/idle.js";
import { downloadLink } from "../ui/buttons.js";
import { ask } from "../ui/dialog.js";
import { openInvite } from "../ui/links.js";
import { toast } from "../ui/toast.js";
import { openBuyIn } from "./buy-in.js";
import { openHostControls } from "./host.js";
import { mountLedger } from "./ledger.js";
import { followNight, mountTableOffer } from "./night.js";
import { isHeldForOthers, mountWaitingList, ownPlace, waitingStatus } from "./waiting-list.js";

/** @param {string} id @param {Defaults} defaults @param {{sit?: boolean, invite?: boolean}} arrival */
export function enterCashGame(id, defaults, { sit, invite }) {
  const connection = connect(id);
  const { client } = connection;
  const night = followNight(client, connection.leaving);
  const panel = mountPanel(client, defaults, {
    Hands: mountLog(client, downloadLink("Download hands", apiUrl(`rooms/${id}/hands`))),
    Ledger: mountLedger(client, night),
  });
  const waitingList = mountWaitingList(client, connection.leaving);
  const { page } = showRoom(connection, cashGame(client, defaults, panel), panel);
  for (const { element, update } of [waitingList, mountTableOffer(client, night)]) {
    page.querySelector(".header")?.append(element);
    client.subscribe(update);
  }

  onArrival(client, ({ you }) => {
    if (sit && you.seat === null) client.send({ type: "sit", wait: true });
    if (invite) openInvite(id);
  });
  const stopWaiting = client.subscribe(({ room }) => {
    if (room.status !== "ended") return;
    stopWaiting();
    panel.reveal("Ledger");
  });
}

/** @param {RoomClient} client @param {Defaults} defaults @param {Panel} panel @returns {Game} */
function cashGame(client, defaults, panel) {
  const openLedger = () => panel.open("Ledger");
  const joinList = () => void client.send({ type: "sit", wait: true });
  const leave = () =>
    ask(
      "Leave your seat?",
      "Your chips are cashed out, and a hand that you are in is folded. You can stay and watch.",
      { label: "Stay" },
      { label: "Leave", variant: "danger", run: sending(client, "leave") },
    );

  /** @param {GameView} view */
  function joinButton(view) {
    const { room, you, seats, hand } = view;
    const buyIn = () => openBuyIn(client);
    if (you.seat === null) {
      if (you.buy_in) return primary("Take a seat", buyIn);
      if (ownPlace(view)) return plain("Leave the list", sending(client, "leave"));
      return room.ending ? null : primary("Join the waiting list", joinList);
    }
    if (isBroke(seats[you.seat], hand) && you.buy_in && !you.pending_chips)
      return primary("Rebuy", buyIn);
    return you.sitting_out ? primary("I’m back", sending(client, "sit_in")) : null;
  }

  return {
    subtitle: ({ room }) => capitalised(room.stakes),
    isPlaying: (view) => isSeated(view) && !view.you.leaving,
    hasPlayed,
    getsTurns: ({ you }) => !you.leaving,
    idlePrompt,
    ownStatus,
    openHostControls: () => openHostControls(client, defaults),
    idleButtons(view) {
      const { room, you, seats } = view;
      if (room.status === "ended") {
        const review = plain("Review my hands", () => openReview(client.id));
        const club = ownClubUrl(view);
        const exit = club ? plain("Back to the club", () => location.assign(club)) : null;
        return [exit, primary("Results", openLedger), hasPlayed(view) ? review : null];
      }
      const [join, start] = [joinButton(view), startButton(client, "Start game")];
      const needsPlayers = room.status === "lobby" || seats.filter(Boolean).length < 2;
      const addBot = needsPlayers && you.is_host && seats.includes(null) && !isHeldForOthers(view);
      return (
        resultButtons(client, join, start) ?? [
          needsPlayers ? plain("Invite", () => openInvite(client.id)) : null,
          join ?? (addBot ? plain("Add bot", () => openAddBot(client, defaults)) : null),
          start,
        ]
      );
    },
    menu: (view, row) => ({
      first: [
        isSeated(view) && view.you.buy_in && row("chips", "Add chips", () => openBuyIn(client)),
        row("ledger", view.room.club ? "Ledger and tables" : "Ledger", openLedger),
      ],
      last: [isSeated(view) && !view.you.leaving && row("leave", "Leave your seat", leave)],
    }),
    freeSeat: {
      label(view) {
        const { you, room } = view;
        if (room.status === "ended") return "";
        if (isHeldForOthers(view)) return "Held";
        return you.seat === null ? "Sit here" : you.is_host ? "Add bot" : "Invite";
      },
      tap(seat) {
        const { you } = client.view;
        if (isHeldForOthers(client.view)) toast("That seat is held for the waiting list.");
        else if (you.seat === null) openBuyIn(client, seat);
        else if (you.is_host) openAddBot(client, defaults, seat);
        else openInvite(client.id);
      },
    },
  };
}

/** @param {GameView} view */
const isSeated = ({ you, room }) => you.seat !== null && room.status !== "ended";

/** @param {GameView} view */
const hasPlayed = ({ you, people }) =>
  people.some(({ member, bought = 0 }) => member === you.member && bought > 0);

/** @param {SeatView | null} seat @param {HandView | null} hand */
const isBroke = (seat, hand) =>
  seat?.state === "out_of_chips" || (seat?.stack === 0 && hand?.phase === "over");

/** @type {Game["idlePrompt"]} */
function idlePrompt(view) {
  const { room, you } = view;
  if (room.status === "ended") return ["The game is over", "Everyone has been cashed out."];
  const headline = { lobby: "Gathering players", paused: "Paused", running: "One moment" };
  const isUpToYou = you.is_host && room.status === "lobby";
  const detail = isUpToYou ? "Invite friends, then start the game." : room.waiting_for;
  return [headline[room.status], detail ?? ownStatus(view)];
}

/** @param {GameView} view */
function ownStatus(view) {
  const { you, seats, room } = view;
  if (room.ending) return "This is the last hand.";
  if (you.seat === null) return waitingStatus(view) || "You are watching.";
  if (you.dealt_elsewhere) return "You play from the next hand.";
  if (you.leaving) return "You leave after this hand.";
  if (you.pending_chips) return `${chips(you.pending_chips)} chips arrive after this hand.`;
  const state = seats[you.seat]?.state;
  if (state === "sitting_out") return "You are sitting out.";
  if (you.sitting_out) return "You sit out from the next hand.";
  if (state === "waiting") return "You are dealt in when the big blind reaches you.";
  if (state === "ready") return "You are in the next hand.";
  if (state === "out_of_chips") return "You are out of chips.";
  if (state === "folded") return "You folded.";
  return yourHand(you.total);
}
