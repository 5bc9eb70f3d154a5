// The coach's navigation bar, and which part each address shows.

import { fill, h } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";
import { ApiError, coachSteps, coachUrl, homeUrl } from "../net/api.js";
import { isOutage, whenHealthy } from "../net/health.js";
import { reloadIfStale } from "../net/release.js";
import { button, linkButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { PRODUCT, showPage } from "../ui/page.js";
import { abortRequests, warmUp } from "./api.js";
import { emptyCard } from "./cards.js";
import { show as showDrills } from "./drills/index.js";
import { show as showTutorial } from "./learn/index.js";
import { show as showLookup } from "./lookup/index.js";
import { go, router } from "./navigation.js";
import { show as showProgress } from "./progress/index.js";
import { show as showReview } from "./review/index.js";

/** @typedef {(main: HTMLElement, rest: string[], leaving: AbortSignal) => unknown} Show */

/** `at` lists the steps after "coach" that lead to a part; its tab links to the first.
 * @type {{tab: string, at: string[], query?: string, show: Show}[]} */
const PARTS = [
  { tab: "Review", at: ["", "sessions"], show: showReview },
  { tab: "Drills", at: ["drills"], show: showDrills },
  { tab: "Explorer", at: ["explorer", "odds", "chart"], query: "?seats=6", show: showLookup },
  { tab: "Progress", at: ["progress"], show: showProgress },
  { tab: "Learn", at: ["learn"], show: showTutorial },
];

/** The visit to the screen that is showing, if one is. @type {AbortController | null} */
let visit = null;

/** @param {(level: string) => Promise<void>} playBots Puts a practice table in the coach's place */
export function startCoach(playBots) {
  router.showAddress = showAddress;
  router.playBots = (level) => playBots(level).then(leaveCoach);
  return showAddress();
}

/** Show the screen that the address names. */
async function showAddress() {
  // A drill or a lesson would not survive a reload, so a new release waits for the next screen.
  if (reloadIfStale()) return;
  const [root, ...steps] = coachSteps(location) ?? [];
  const part = PARTS.find(({ at }) => at.includes(root === "h" ? "" : (steps[0] ?? "")));
  const first = !visit;
  if (first) warmUp();
  leaveCoach();
  const { signal } = (visit = new AbortController());

  const main = h("main", { tabindex: -1, "aria-busy": "true" });
  const page = h("div.coach", { onclick: followLink }, navigation(part), main);
  showPage(part?.tab ?? "Coach", page);
  scrollTo(0, 0);
  if (!first) main.focus({ preventScroll: true });
  try {
    if (!part) throw new ApiError(404, "The coach has no page at this address.");
    // A part with several addresses is told which one this is.
    const rest = root === "h" ? [root, ...steps] : steps.slice(part.at.length === 1 ? 1 : 0);
    await part.show(main, rest, signal);
    if (!signal.aborted && history.state?.scrolled) scrollTo(0, history.state.scrolled);
  } catch (error) {
    if (signal.aborted) return;
    showFailure(main, error);
    if (isOutage(error)) whenHealthy(() => signal.aborted || showAddress());
  }
  main.removeAttribute("aria-busy");
}

/** After Back or Forward. Returns whether both ends of the move were in the coach. */
export function followAddress() {
  if (!visit || !coachSteps(location) || location.hash.includes("claim=")) return false;
  showAddress();
  return true;
}

/** Stop the screen that is showing, before another page takes its place. */
function leaveCoach() {
  if (!visit) return;
  visit.abort();
  abortRequests();
  visit = null;
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || link.target || elsewhere || event.defaultPrevented || !coachSteps(link)) return;
  event.preventDefault();
  go(link.href);
}

/** @param {(typeof PARTS)[number] | undefined} current */
function navigation(current) {
  const home = h(
    "a.coach-home",
    { href: homeUrl, "aria-label": `${PRODUCT}: home` },
    icon("home"),
    h("span", PRODUCT),
  );
  const tabs = PARTS.map(({ tab, at, query = "" }) =>
    h("a", { href: coachUrl(at[0]) + query, "aria-current": tab === current?.tab && "page" }, tab),
  );
  return h("nav.coach-nav", { "aria-label": "Coach" }, home, ...tabs);
}

/** @param {HTMLElement} main @param {unknown} error */
function showFailure(main, error) {
  const missing = error instanceof ApiError && [401, 403, 404].includes(error.status);
  main.className = "";
  fill(
    main,
    emptyCard(
      h("h1", missing ? "Nothing to show here" : "Something went wrong"),
      h("p", { role: "alert" }, messageOf(error)),
      missing
        ? linkButton("My sessions", coachUrl(), "primary")
        : button("Try again", () => location.reload(), { variant: "primary" }),
    ),
  );
}
