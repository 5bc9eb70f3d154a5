import { openInvite } from "../dialogs/links.js";
import { apiUrl } from "../net/api.js";
import { mountLedger } from "../panel/ledger.js";
import { mountLog } from "../panel/log.js";
import { mountPanel } from "../panel/panel.js";
import { connect, onArrival, showRoom } from "../room/shell.js";
import { downloadLink } from "../ui/buttons.js";
import { cashGame } from "./game.js";

/** @param {string} id @param {Defaults} defaults @param {{sit?: boolean, invite?: boolean}} wishes */
export function enterCashGame(id, defaults, { sit, invite }) {
  const connection = connect(id);
  const { client } = connection;
  const panel = mountPanel(client, defaults, {
    Hands: mountLog(client, downloadLink("Download hands", apiUrl(`rooms/${id}/hands`))),
    Ledger: mountLedger(client),
  });
  showRoom(connection, cashGame(client, defaults, panel), panel);

  onArrival(client, ({ you }) => {
    if (sit && you.seat === null) client.send({ type: "sit" });
    if (invite) openInvite(id);
  });
  const stopWaiting = client.subscribe(({ room }) => {
    if (room.status !== "ended") return;
    stopWaiting();
    panel.reveal("Ledger");
  });
}
