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
  /** @param {string} name @param {Blob} file @returns {Promise<UploadedSession | Imported>} */
  upload: (name, file) => callAsGuest("POST", `uploads?${new URLSearchParams({ name })}`, file),
  /** @param {string} id @param {string} player @returns {Promise<SessionDetail>} */
  choosePlayer: (id, player) => callCoach("PATCH", sessionPath(id), { player }),
  /** @param {string} people */
  assume: (people) => callCoach("PATCH", "me", { people }),
  /** @param {string} id */
  forget: (id) => callCoach("DELETE", sessionPath(id)),
  /** @param {string} hand The path of one of my hands, or of a share @returns {Promise<Replay>} */
  replay: (hand) => get(hand),
  /** @param {string} hand @param {{people: string, only?: string}} [query]
   * @returns {Promise<HandReview>} */
  review: (hand, query) =>
    withLoadingNotice(get(`${hand}/review${query ? `?${new URLSearchParams(query)}` : ""}`)),
  /** @param {string} hand @param {number} decision @param {string} action @param {string} people
   * @returns {Promise<VerdictView>} */
  retry: (hand, decision, action, people) =>
    withLoadingNotice(callCoach("POST", `${hand}/retry`, { decision, action, people })),
  /** @param {string} hand @returns {Promise<ShareLink>} */
  share: (hand) => callCoach("POST", `${hand}/shares`, {}),
  /** @returns {Promise<ShareList>} */
  shares: () => get("shares"),
  /** @param {string} id */
  withdraw: (id) => callCoach("DELETE", `shares/${id}`),
};

/** Put a session's next page of older hands before those it has. @param {SessionDetail} session */
export async function addOlderHands(session) {
  const { list, more } = await reviews.session(session.id, session.list[0].number);
  Object.assign(session, { list: [...list, ...session.list], more });
}
