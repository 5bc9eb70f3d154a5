// The client's own types that many files name. The server's are generated into protocol.d.ts.

type Child = import("./lib/dom.js").Child;
type Answer = import("./ui/dialog.js").Answer;
type IconName = import("./ui/icons.js").IconName;
type MenuRow = (symbol: IconName, label: string, run: () => unknown) => HTMLElement;
type ButtonSpec = import("./table/actions/offers.js").ButtonSpec;
type Panel = import("./room/panel/panel.js").Panel;
type Hints = import("./room/hints.js").Hints;
type Tips = import("./room/tips.js").Tips;
type Question = import("./room/confirm.js").Question;
type RoomClient<V extends GameView = GameView> = import("./net/room-client.js").RoomClient<V>;
type ClubClient = import("./club/client.js").ClubClient;
type ClubPart = import("./club/parts.js").ClubPart;
type TournamentContext = import("./tournament/room.js").TournamentContext;

/** What only Safari has. */
interface Navigator {
  /** Whether the page was opened from the home screen. */
  readonly standalone?: boolean;
  readonly audioSession?: { type: string };
}
