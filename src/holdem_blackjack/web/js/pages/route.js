import { h, paragraph } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";
import { api, ApiError, coachSteps, roomInAddress, screenUrl } from "../net/api.js";
import { isOutage, whenHealthy } from "../net/health.js";
import { showBox, showNotice } from "../ui/page.js";
import { showClaim } from "./claim.js";
import { enterRoom, loadTournaments, showCoach } from "./enter.js";
import { showHome } from "./home.js";
import { showJoin, showLocked } from "./join.js";

/** Show the page that the address names. */
export async function route() {
  const code = new URLSearchParams(location.hash.slice(1)).get("claim");
  if (code) {
    history.replaceState(null, "", location.href.split("#")[0]);
    return showClaim(code, route);
  }
  const id = roomInAddress();
  try {
    if (coachSteps(location)) return await showCoach();
    if (id && location.href.startsWith(screenUrl(id))) {
      const [room, tournaments] = await Promise.all([api.room(id), loadTournaments()]);
      return tournaments.showScreen(room);
    }
    const [me, defaults, room] = await Promise.all([api.me(), api.defaults(), id && api.room(id)]);
    if (!room) showHome(me, defaults);
    else if (room.locked && !room.entered && room.status !== "ended")
      showLocked(room, me, defaults);
    else if (room.barred) showNotice("You cannot enter this game", room.barred);
    else if (room.entered) await enterRoom(room, defaults);
    else showJoin(room, me, defaults);
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) {
      showNotice("No such game", "Check that you have the whole link, or ask the host for it.");
    } else if (isOutage(error)) {
      const lost = error instanceof ApiError && error.code === "unavailable";
      const why = lost ? "cannot reach its database" : "is not answering";
      const status = h("p", { role: "status" }, `The card room ${why}.`);
      showBox("Play is on hold", status, paragraph("This page opens when play can go on."));
      whenHealthy(route, (cause) => (status.textContent = cause));
    } else {
      showNotice("Something went wrong", messageOf(error));
    }
  }
}
