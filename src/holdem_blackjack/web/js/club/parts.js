// What the club's page is made of. Each part is mounted when it is first shown, and is then
// updated after each poll of the club, while it is in sight.

import { keyOffer } from "../me/key-offer.js";
import { mountLog } from "./log.js";
import { mountRequests } from "./requests.js";
import { mountFirstInvitation } from "./invitation.js";
import { showRealGame } from "./real-cards/page.js";
import { showRuleSheet } from "./real-cards/rule-sheet.js";
import { mountRoster } from "./roster.js";
import { mountGames } from "./schedule/overview.js";
import { showSchedule } from "./schedule/page.js";
import { mountUsualSettings } from "./schedule/usual.js";
import { mountLatestResults, mountResults } from "./seasons/results.js";
import { mountLeaders, mountSeason } from "./seasons/season.js";
import { mountClubSettings, mountMembership } from "./settings.js";

/**
 * @typedef {{element: HTMLElement, update?: (view: ClubView) => unknown}} ClubPart
 * @typedef {(club: ClubClient) => ClubPart} MountPart
 */

/** @type {MountPart} */
const mountKeyOffer = () => ({ element: keyOffer() });

/** Each tab's sections, from the top.
 * @type {Record<string, MountPart[]>} */
export const TABS = {
  Overview: [
    mountRequests,
    mountFirstInvitation,
    mountGames,
    mountKeyOffer,
    mountLeaders,
    mountLatestResults,
    mountLog,
  ],
  Season: [mountSeason],
  Results: [mountResults],
  Members: [mountRequests, mountRoster],
  Settings: [mountUsualSettings, mountClubSettings, mountMembership],
};

/** Whole pages for members, at `c/ID/NAME/...`, by that name. Each calls `showPage` itself.
 * @type {Record<string, (club: ClubClient, steps: string[]) => unknown>} */
export const PAGES = { schedule: showSchedule, real: showRealGame, rules: showRuleSheet };
