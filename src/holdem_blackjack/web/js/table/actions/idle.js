// The pieces from which a game makes up its buttons between turns.

/** @param {string} label @param {() => void} run @param {string} [keys] @returns {ButtonSpec} */
export const plain = (label, run, keys) => ({ label, run, keys, variant: "plain" });

/** @param {string} label @param {() => void} run @param {string} [keys] @returns {ButtonSpec} */
export const primary = (label, run, keys) => ({ label, run, keys, variant: "raise" });

/** @param {RoomClient} client @param {"start" | "sit" | "sit_in" | "sit_out" | "leave" | "show" | "next" | "stand_in"} type */
export const sending = (client, type) => () => void client.send({ type });

/** Gets a stopped game going, for whoever may. @param {RoomClient} client @param {string} startLabel */
export function startButton(client, startLabel) {
  const { room, you } = client.view;
  if (room.status === "running") return null;
  const label = room.status === "lobby" ? startLabel : "Resume";
  if (you.is_host) return primary(label, sending(client, "start"));
  return canStandIn(client) ? plain(standInLabel(client), sending(client, "stand_in")) : null;
}

/** @param {RoomClient} client */
export const standInLabel = ({ view }) =>
  view.you.club_role === "organiser" ? "Take over as host" : "Stand in as host";

/** Whether the host has been gone long enough. @param {RoomClient} client */
export function canStandIn({ view, receivedAt }) {
  const wait = view.you.stand_in_ms;
  return typeof wait === "number" && performance.now() - receivedAt >= wait;
}

/** The buttons while a result is on show, or null if it asks nothing of you.
 * @param {RoomClient} client @param {ButtonSpec | null} join @param {ButtonSpec | null} start */
export function resultButtons(client, join, start) {
  const { room, you } = client.view;
  const canNext = you.can_next && room.status === "running";
  if (!you.can_show && !canNext) return null;
  return [
    you.can_show ? plain("Show cards", sending(client, "show"), "v") : null,
    join,
    start ?? (canNext ? primary("Next hand", sending(client, "next"), "n") : null),
  ];
}
