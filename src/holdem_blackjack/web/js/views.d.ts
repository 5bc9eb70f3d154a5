// The client's own narrowings of the generated types in protocol.d.ts.

type Stakes = Pick<Rules, "ante" | "small_blind" | "big_blind">;
type LedgerLine = Required<Person>;

/** What a tournament's view and its lobby both say. */
interface Overview {
  room: RoomView & { settings: BriefTournamentSettings };
  tournament: TournamentSummary;
}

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
