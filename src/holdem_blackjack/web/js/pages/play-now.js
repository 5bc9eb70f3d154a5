import { api } from "../net/api.js";
import { signIn } from "../net/identity.js";
import { enterRoom } from "./room.js";

export const PRACTICE_TABLE = {
  name: "Practice table",
  sit: true,
  start: true,
  clock: null,
};

/** Sit down at a new table of bots. @param {string} level @param {Defaults} defaults */
export async function playBots(level, defaults) {
  await signIn();
  const { id } = await api.createRoom({ ...PRACTICE_TABLE, bots: Array(5).fill(level) });
  await enterRoom({ id, kind: "cash" }, defaults);
}
