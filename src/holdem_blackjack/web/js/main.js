// The browser client starts here. Each folder imports only from those below it in this list,
// which dependency-cruiser.config.js enforces.
//
//   pages/       which page an address shows: home, joining a room, claiming a link
//   tournament/  a tournament's lobby, setup, host controls and big screen (loaded on demand)
//   cash/        a cash game's buy-ins, ledger, settings and host controls
//   room/        what both kinds of room share: header, chat, hand log, notices, hints
//   coach/       tutorial, reviews, drills, explorer and progress (loaded on demand)
//   table/       the table and its action buttons, drawn from a view, live or replayed
//   ui/          dialogs, forms, buttons and other parts that any page may use
//   net/         HTTP requests, the socket, and one room's state on this side of it
//   lib/         helpers that know nothing of the server

import { followHistory } from "./lib/history.js";
import { homeUrl } from "./net/api.js";
import { followCoach } from "./pages/enter.js";
import { route } from "./pages/route.js";
import { guardTaps } from "./ui/tap-guard.js";

// Pinned, so that relative links keep their meaning when the address moves into a room.
document.querySelector("base")?.setAttribute("href", homeUrl);
// This also fires when a claim link is pasted over a page that is already open.
addEventListener("popstate", () => followHistory() || followCoach() || location.reload());
guardTaps();
route();
