export { enterTournament } from "./room.js";
export { showScreen } from "./screen/screen.js";
export { openNewTournament } from "./setup/dialogs.js";
export { openPractice } from "./setup/practice.js";
