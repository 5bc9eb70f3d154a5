// The routes under `api/coach/` for looking things up. They need no guest. The first two fail
// with the code `in_a_live_hand` while the caller is in a hand with another person.

interface LineChoice {
  /** In record notation. */
  action: string;
  kind: Verb;
  label: string;
  /** Over all that the player may hold. */
  chance: number;
}

interface ExploredHolding {
  label: string;
  /** That the player holds this here. */
  chance: number;
  /** These two are by action. Values are big blinds from here on. */
  policy: Record<string, number>;
  values: Record<string, number>;
  value: number;
}

interface ExploredCell extends ExploredHolding {
  /** Such as "Hole card", "Soft" or "Bust". */
  group: string;
  /** The likeliest ways to hold a total, by their hidden cards. */
  hands: ExploredHolding[];
}

/** GET explorer?line=ACTIONS&up=CARDS&at=N, with commas between the actions and between the cards.
 * Pairs have the small blind first. */
interface Explored {
  steps: { phase: Phase; player: number; choice: LineChoice }[];
  /** How many of the steps lead here. */
  at: number;
  up: string[];
  phase: Phase;
  /** Null once the hand is over. */
  player: number | null;
  pot: number;
  hits: number[];
  raise_to: [number, number] | null;
  choices: LineChoice[];
  cells: ExploredCell[];
  /** The first step so far that the solution hardly ever takes. */
  unusual: number | null;
  exact: boolean;
  /** The likeliest actions to the start of each later phase. */
  shortcuts: Record<string, string[]>;
  /** In the draw: the actions that end it after each number of further hits. */
  draws: string[][];
}

interface ShowdownOdds {
  win: number;
  tie: number;
  lose: number;
}

/** Chances by final hand: "Charlie", "21", "bust 22". */
type ByTotal = Record<string, number>;

interface PlanOdds {
  totals: ByTotal;
  bust: number;
  charlie: number;
  showdown: ShowdownOdds | null;
  showdown_with: Record<string, ShowdownOdds>;
}

/** GET odds?cards=TEXT&against=CARD&hits=N&stand_on=N, which is what `hbj odds --json` prints. */
interface ExactOdds {
  cards: string[];
  total: string;
  against: string | null;
  stand: PlanOdds;
  hit: PlanOdds | null;
  opponent: ByTotal;
  assumptions: string[];
}

interface ChartSection {
  title: string;
  intro: string;
  /** The first is over the rows' labels. */
  columns: string[];
  /** Each begins with its label. */
  rows: string[][];
  notes: string[];
}

/** GET chart. */
interface PrintedChart {
  scope: string;
  sections: ChartSection[];
  cost: string;
}
