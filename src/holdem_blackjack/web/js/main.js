// The browser client starts here. Each folder imports only from those below it in this list,
// which dependency-cruiser.config.js enforces.
//
//   pages/       the pages outside a game: home, joining a room, claiming a link
//   club/        a club's page, its members, seasons and schedule
//   tournament/  a tournament's lobby, setup, host controls and big screen
//   cash/        a cash game's buy-ins, ledger, settings and host controls
//   room/        what both kinds of room share: header, chat, hand log, notices, hints
//   coach/       tutorial, reviews, drills, explorer and progress
//   table/       the table and its action buttons, drawn from a view, live or replayed
//   me/          the personal key, and the list of devices
//   ui/          dialogs, forms, buttons and other parts that any page may use
//   net/         HTTP requests, the socket, and one room's state on this side of it
//   lib/         helpers that know nothing of the server

import { showClub } from "./club/index.js";
import { followAddress as followCoach } from "./coach/index.js";
import { h, paragraph } from "./lib/dom.js";
import { messageOf } from "./lib/format.js";
import { followHistory } from "./lib/history.js";
import { haveKeyButton, showKeyLink } from "./me/sign-in.js";
import {
  api,
  ApiError,
  clubSteps,
  coachSteps,
  homeUrl,
  roomInAddress,
  screenUrl,
} from "./net/api.js";
import { isOutage, whenHealthy } from "./net/health.js";
import { watchRelease } from "./net/release.js";
import { showClaim } from "./pages/claim.js";
import { enterRoom, showCoach } from "./pages/enter.js";
import { showHome } from "./pages/home.js";
import { showJoin, showLocked, showMembersOnly } from "./pages/join.js";
import { showScreen } from "./tournament/big-screen/screen.js";
import { showBox, showNotice } from "./ui/page.js";
import { guardTaps } from "./ui/tap-guard.js";

// Without this, the stylesheet did not load or the browser is too old, and index.html says which.
if (getComputedStyle(document.documentElement).getPropertyValue("--is-supported")) start();

function start() {
  // Pinned, so that relative links keep their meaning when the address moves into a room.
  document.querySelector("base")?.setAttribute("href", homeUrl);
  // This also fires when a claim link is pasted over a page that is already open.
  addEventListener("popstate", () => followHistory() || followCoach() || location.reload());
  guardTaps();
  watchRelease();
  route();
  // The notice comes after this script, so it is hidden until it can be removed.
  document.documentElement.classList.add("started");
  addEventListener("DOMContentLoaded", () => document.querySelector(".fallback")?.remove());
}

/** Show the page that the address names. */
async function route() {
  const secrets = new URLSearchParams(location.hash.slice(1));
  const [code, key] = [secrets.get("claim"), secrets.get("sign-in")];
  if (code || key) history.replaceState(null, "", location.href.split("#")[0]);
  if (code) return showClaim(code, route);
  if (key) return showKeyLink(key, route);
  const id = roomInAddress();
  const club = clubSteps();
  try {
    if (coachSteps(location)) return await showCoach();
    if (club) {
      const [me, defaults] = await Promise.all([api.me(), api.defaults()]);
      return void (await showClub(club, me, defaults));
    }
    if (id && location.href.startsWith(screenUrl(id))) return showScreen(await api.room(id));
    const [me, defaults, room] = await Promise.all([api.me(), api.defaults(), id && api.room(id)]);
    if (!room) showHome(me, defaults);
    else if (room.in_club && !room.barred) await enterRoom(room, defaults, arrivalInAddress());
    else if (room.in_club === false && room.barred) showMembersOnly(room);
    else if (room.locked && !room.entered && room.status !== "ended")
      showLocked(room, me, defaults);
    else if (room.barred) showNotice("You cannot enter this game", room.barred);
    else if (room.entered) await enterRoom(room, defaults);
    else showJoin(room, me, defaults);
  } catch (error) {
    if (error instanceof ApiError && error.code === "no_such_club") {
      showNotice(
        "No such club",
        "The link may have been replaced, or this device is not signed in as a member. Ask a member for the club’s link, or use your key.",
        haveKeyButton(),
      );
    } else if (error instanceof ApiError && error.status === 404) {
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

/** A club's page links to a room with `#sit` to play. A reload must not seat them again. */
function arrivalInAddress() {
  const sit = location.hash === "#sit";
  if (sit) history.replaceState(null, "", location.href.split("#")[0]);
  return { sit };
}
