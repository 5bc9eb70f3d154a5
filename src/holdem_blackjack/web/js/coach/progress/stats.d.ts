// The route behind the progress screen, which is private to this page.

interface Winnings {
  total_bb: number;
  bb_per_hand: number;
  /** Half the width of the interval for `bb_per_hand`; null while there are few hands. */
  ci95: number | null;
  meaningful: boolean;
}

interface Results {
  hands: number;
  net: Winnings;
  /** With the luck of the cards taken out. */
  adjusted: Winnings;
}

/** Rates are from 0 to 1. */
interface HabitRate {
  name: string;
  label: string;
  definition: string;
  times: number;
  chances: number;
  rate: number | null;
  low: number;
  high: number;
  meaningful: boolean;
  expert: number;
  /** Null while the rate means little. */
  versus_expert: "more" | "less" | "similar" | null;
}

/** The running totals after that many hands. */
interface WinningsPoint {
  hand: number;
  net_bb: number;
  adjusted_bb: number;
}

/** GET api/coach/stats, for every room that I played in; `?session=ID` for one room or upload. */
interface PlayerStats extends Results {
  luck_bb: number;
  positions: (Results & { name: string })[];
  rates: HabitRate[];
  curve: WinningsPoint[];
  /** Unfinished hands. */
  left_out: number;
  /** Null unless only that many of the latest hands were read. */
  cut_at: number | null;
  /** The rules for `meaningful`, as clauses. */
  greyed_while: { rate: string; winnings: string };
}
