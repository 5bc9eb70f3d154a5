/** What the table and the dock need of a `RoomClient`. */
interface TableClient {
  view: TableView;
  online: boolean;
  receivedAt: number;
  stoppedAt?: number | null;
  answered: DecisionView["id"] | null;
  act(decision: DecisionView, action: string): void;
  send(command: ClientMessage): unknown;
  subscribe(listener: (view: TableView) => unknown): () => void;
}

/** What the table and the dock are told of the game that they show. */
interface TableGame<V extends TableView = TableView> {
  /** A word or two on the felt, when play is not as usual. */
  flag?(view: V): string;
  /** Whether you have a seat to sit out from. */
  isPlaying(view: V): boolean;
  /** Whether the table will wait for you, so that choosing early makes sense. */
  getsTurns(view: V): boolean;
  /** The three big buttons, when there is no action to choose. */
  idleButtons(view: V): (ButtonSpec | null)[];
  /** The prompt while it is nobody's turn. */
  idlePrompt(view: V): [headline: string, detail: string];
  /** The prompt's second line while it is someone else's turn. */
  ownStatus(view: V): string;
  /** Missing where seats are not chosen. */
  freeSeat?: { label(view: V): string; tap(seat: number): void };
}
