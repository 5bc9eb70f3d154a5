import { ApiError, coachUrl } from "../../net/api.js";
import { callAsGuest, callCoach, withLoadingNotice } from "../api.js";

/** The page and the route share these paths. @param {string} id */
const sessionPath = (id) => `sessions/${id}`;

/** @param {string} id @param {number} number */
export const handPath = (id, number) => `${sessionPath(id)}/hands/${number}`;

/** @param {string} id */
export const sessionUrl = (id) => coachUrl(sessionPath(id));

/** @param {string} id @param {number} number @param {number} [action] The decision to open at */
export const handUrl = (id, number, action) =>
  `${sessionUrl(id)}/${number}${action ? `?action=${action}` : ""}`;

/** @param {string} id @param {{number: number, action: number}} mistake */
export const retryUrl = (id, { number, action }) => `${handUrl(id, number)}/retry/${action}`;

/** @param {unknown} error @returns {never} */
function explainUnauthorized(error) {
  if (!(error instanceof ApiError && error.status === 401)) throw error;
  const why = "A review opens only for the player whose hands these are.";
  throw new ApiError(401, `${why} Ask them for a link from Share.`);
}

/** @param {string} path */
const get = (path) => callCoach("GET", path).catch(explainUnauthorized);

export const reviews = {
  /** @returns {Promise<ProgressView>} */
  progress: () => get("me"),
  /** @returns {Promise<{sessions: SessionView[]}>} */
  sessions: () => get("sessions"),
  /** @param {string} id @param {number} [before] @returns {Promise<SessionDetail>} */
  session: (id, before) => get(sessionPath(id) + (before ? `?before=${before}` : "")),
  /** @param {string} name @param {Blob} file @returns {Promise<SessionDetail>} */
  upload: (name, file) => callAsGuest("POST", `uploads?${new URLSearchParams({ name })}`, file),
  /** @param {string} id @param {string} player @returns {Promise<SessionDetail>} */
  choosePlayer: (id, player) => callCoach("PATCH", sessionPath(id), { player }),
  /** @param {string} id */
  forget: (id) => callCoach("DELETE", sessionPath(id)),
  /** @param {string} hand The path of one of my hands, or of a share @returns {Promise<Replay>} */
  replay: (hand) => get(hand),
  /** @param {string} hand @returns {Promise<HandReview>} */
  review: (hand) => withLoadingNotice(get(`${hand}/review`)),
  /** @param {string} hand @param {number} decision @param {string} action
   * @returns {Promise<VerdictView>} */
  retry: (hand, decision, action) =>
    withLoadingNotice(callCoach("POST", `${hand}/retry`, { decision, action })),
  /** @param {string} hand @returns {Promise<{url: string}>} */
  share: (hand) => callCoach("POST", `${hand}/shares`, {}),
};

/** Put a session's next page of older hands before those it has. @param {SessionDetail} session */
export async function addOlderHands(session) {
  const { list, more } = await reviews.session(session.id, session.list[0].number);
  Object.assign(session, { list: [...list, ...session.list], more });
}
