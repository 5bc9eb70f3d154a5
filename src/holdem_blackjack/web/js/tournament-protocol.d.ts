// The shapes in docs/tournament-protocol.md, for the type checker. Browsers never load this file.

type LevelUnit = "minutes" | "hands";

interface Level extends Stakes {
  number: number;
  minutes: number | null;
  hands: number | null;
  break_after: number | null;
}

interface TournamentSettings extends CommonSettings {
  players: number;
  stack: number;
  preset: string;
  minutes: number | null;
  levels_by: LevelUnit;
  levels: Partial<Level>[] | null;
  payouts: number[] | null;
  buy_in: number;
  prize_pool: number | null;
  prizes_in: "chips" | "points";
  late_entry: number;
  re_entries: number;
  start_when_full: boolean;
  fill_with: string | null;
}

interface Plan {
  settings: TournamentSettings;
  levels: Level[];
  payouts: number[];
  prizes: number[];
  prize_pool: number;
  minutes: number;
}

interface SavedStructure {
  name: string;
  settings: Partial<TournamentSettings>;
}

interface LevelClock {
  left_ms: number | null;
  hands_left: number | null;
  running: boolean;
}

interface Tournament {
  version: number;
  entries: number;
  players_left: number;
  tables: number;
  chips_in_play: number;
  average_stack: number;
  prize_pool: number;
  paid: number;
  level: Level;
  next_level: Level;
  on_break: boolean;
  clock: LevelClock;
  entry_open: boolean;
  hand_for_hand: boolean;
  final_table: boolean;
  people_left: number;
  ended_by: "play" | "chips" | "icm" | "cancelled" | null;
  rematch: string | null;
  refit: { paid: number; payouts: number[] } | null;
}

interface Entry {
  state: "registered" | "playing" | "out" | "finished";
  table: number | null;
  chips: number;
  place: number | null;
  tied: boolean;
  prize: number | null;
}

interface Standing extends Entry {
  entry: string | number;
  member: Member;
  name: string;
  bot: string | null;
  attempt: number;
  connected: boolean;
  sitting_out: boolean;
  no_show: boolean;
  withdrawn: boolean;
}

/** What a view and the lobby both say. */
interface Overview {
  room: View["room"] & { settings: Omit<TournamentSettings, "levels" | "payouts"> };
  tournament: Tournament;
}

type TournamentView = View &
  Overview & {
    table: number | null;
    you: { entry: Entry | null; can_enter: boolean; withdrawn: boolean; re_entries_left: number };
  };

interface Lobby extends Plan, Overview {
  standings: Standing[];
  tables: { number: number; players: number; smallest_stack: number; largest_stack: number }[];
  people: Attendee[];
  refresh_ms: number;
}

interface EarlyPrize {
  name: string;
  chips: number;
  place: number;
  by_chips: number;
  by_icm: number;
}
