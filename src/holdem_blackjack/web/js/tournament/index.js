// What the pages load on demand.

export { showScreen } from "./big-screen/screen.js";
export { enterTournament } from "./room.js";
export { openNewTournament, openPractice } from "./setup/dialogs.js";
