// The client's own types that many files name. The server's are generated into protocol.d.ts.

type Child = import("./lib/dom.js").Child;
type IconName = import("./ui/icons.js").IconName;
type TableClient = import("./table/game.js").TableClient;
type TableGame = import("./table/game.js").TableGame;
type ButtonSpec = import("./table/actions/offers.js").ButtonSpec;
type Game<V extends GameView = GameView> = import("./room/game.js").Game<V>;
type Panel = import("./room/panel/panel.js").Panel;
type Hints = import("./room/hints.js").Hints;
type Question = import("./room/confirm.js").Question;
type RoomClient<V extends GameView = GameView> = import("./net/room-client.js").RoomClient<V>;
type TournamentContext = import("./tournament/room.js").TournamentContext;
