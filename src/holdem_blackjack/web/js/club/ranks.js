// Which members an organiser is offered. The server checks again.

/** @type {Record<ClubRole, number>} */
export const RANKS = { member: 0, organiser: 1, owner: 2 };

/** @param {ClubMemberView} one @param {ClubMemberView} other */
export const outranks = (one, other) => RANKS[one.role] > RANKS[other.role];

/** @param {ClubMemberView[]} members */
export const byName = (members) => [...members].sort((a, b) => a.name.localeCompare(b.name));

/** Present and then past members, for a `select`.
 * @param {ClubView} view @param {(member: ClubMemberView) => boolean} isOffered
 * @returns {[string, string][]} */
export const memberOptions = ({ members, past_members }, isOffered) =>
  [...byName(members), ...byName(past_members)]
    .filter(isOffered)
    .map((one) => [one.id, past_members.includes(one) ? `${one.name} (past member)` : one.name]);
