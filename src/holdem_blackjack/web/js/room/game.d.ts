/** What a cash game and a tournament each tell the parts of the room that they share. */
interface Game<V extends GameView = GameView> extends TableGame<V> {
  /** The line under the room's name. */
  subtitle(view: V): string;
  /** Whether you may have hands here to review. */
  hasPlayed(view: V): boolean;
  /** Rows for the top and the bottom of the menu. */
  menu(view: V, row: MenuRow): { first: Child[]; last: Child[] };
  openHostControls(): void;
}
