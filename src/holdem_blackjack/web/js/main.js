import { followHistory } from "./lib/back.js";
import { homeUrl } from "./net/api.js";
import { followCoach } from "./pages/coach.js";
import { route } from "./pages/route.js";
import { guardTaps } from "./ui/tap-guard.js";

// Pinned, so that relative links keep their meaning when the address moves into a room.
document.querySelector("base")?.setAttribute("href", homeUrl);
// This also fires when a claim link is pasted over a page that is already open.
addEventListener("popstate", () => followHistory() || followCoach() || location.reload());
guardTaps();
route();
