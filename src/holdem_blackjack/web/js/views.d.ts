// The client's own narrowings of the generated types in protocol.d.ts.

type Stakes = Pick<Rules, "ante" | "small_blind" | "big_blind">;

/** What a tournament's view and its lobby both say. */
interface Overview {
  room: RoomView & { settings: BriefTournamentSettings };
  tournament: TournamentSummary;
}

/** As much as a tournament's clock draws. */
interface Progress {
  room: Pick<RoomView, "status" | "ending">;
  tournament: TournamentSummary;
}

/** As much of a lobby as the big screen draws. A tournament with real cards has one too. */
type Scoreboard = TournamentPlan & Progress & { standings: (EntryView & Who)[] };

type TournamentLobby = Lobby & Overview;
type TournamentView = Required<GameView> & Overview & { you: Required<You> };

/** As much of a view as the table draws. The coach makes one from each frame of a replay. */
interface TableView extends Pick<GameView, "table" | "seats" | "hand" | "decision"> {
  room: Pick<RoomView, "status" | "ending" | "waiting_for"> & {
    host?: RoomView["host"];
    settings: Pick<Rules, "big_blind">;
  };
  you: Pick<You, "seat" | "total" | "to_call" | "sitting_out"> &
    Partial<Pick<You, "member" | "stand_in_ms">>;
}
