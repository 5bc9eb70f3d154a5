// The shapes in docs/protocol.md, for the type checker. Browsers never load this file.

type Status = "lobby" | "running" | "paused" | "ended";
type Phase = "round 1" | "round 2" | "draw" | "round 3" | "over";
type Verb = "fold" | "check" | "call" | "bet" | "raise" | "hit" | "stand";
type RoomKind = "cash" | "tournament";
type Member = string | number;
type Command = { type: string; [key: string]: unknown };

interface Stakes {
  ante: number;
  small_blind: number;
  big_blind: number;
}

interface CommonSettings {
  name: string;
  seats: number;
  clock: number | null;
  time_bank: number;
  pace: string;
  decks: number;
  max_raises: number;
  spread: [number, number];
  charlie: number;
  raise_at_least_last: boolean;
  button_posts_small_blind: boolean;
}

interface Settings extends CommonSettings, Stakes {
  buy_in: number;
  min_buy_in: number;
  max_buy_in: number;
  wait_for_big_blind: boolean;
}

interface Defaults {
  settings: Settings;
  tournament: TournamentSettings;
  bots: { name: string; about: string }[];
  limits: { name: number; room_name: number; chat: number };
}

interface MyRoom {
  id: string;
  kind: RoomKind;
  name: string;
  status: Status;
  is_host: boolean;
  seated: boolean;
  players: number;
  hands: number;
  reviewable: boolean;
  net?: number;
  place?: number | null;
  prize?: number | null;
  prizes_in?: string;
  updated_at: number;
}

interface Me {
  name: string | null;
  rooms: MyRoom[];
}

interface RoomInfo {
  id: string;
  kind: RoomKind;
  url: string;
  reach: "local" | "lan" | "public";
  name: string;
  host: string;
  status: Status;
  locked: boolean;
  stakes: string;
  players: number;
  seats: number;
  barred: string | null;
  entered: boolean;
  away: string | null;
  rules: Omit<CommonSettings, "name" | "seats" | "clock" | "time_bank" | "pace"> & Stakes;
  house_rules: string[];
  places?: number;
  entry_open?: boolean;
}

interface SeatRequest {
  code: number;
  member: Member;
  name: string;
}

interface SeatRequestState {
  code: number | null;
  member: Member | null;
  name: string | null;
  host_is_here: boolean;
}

interface ClaimLink {
  url: string;
  qr: string;
  expires_in: number;
}

interface LoggedHand {
  number: number;
  lines: { kind: string; text: string }[];
  reviewable: boolean;
}

interface Total {
  text: string;
  total: number;
  soft: boolean;
  bust: boolean;
  charlie: boolean;
}

interface Seat {
  member: Member;
  name: string;
  bot: string | null;
  connected: boolean;
  state: "playing" | "folded" | "all_in" | "ready" | "waiting" | "sitting_out" | "out_of_chips";
  sitting_out: boolean;
  stack: number;
  bet: number;
  cards: string[];
  drew: number | null;
  last_action: Verb | null;
  total: Total | null;
  won: number;
}

interface TurnClock {
  seconds: number;
  left_ms: number;
  bank_ms: number;
}

interface Hand {
  number: number;
  phase: Phase;
  button: number;
  small_blind: number;
  big_blind: number;
  actor: number | null;
  pot: number;
  pots: { name: string; chips: number; seats: number[] }[];
  clock: TurnClock | null;
  result: {
    showdown: boolean;
    charlie: boolean;
    pots: { name: string; chips: number; winners: number[]; shares: number[]; text: string }[];
  } | null;
}

interface Choice {
  kind: Verb;
  action: string;
  label: string;
  amount: number | null;
  all_in: boolean;
}

interface Decision {
  id: string | number;
  legal: { call?: number; raise_to?: [number, number] | null; hit?: boolean };
  choices: Choice[];
  presets: { label: string; amount: number }[];
  hint?: boolean;
}

interface Attendee {
  member: Member;
  name: string;
  bot: string | null;
  connected: boolean;
  muted: boolean;
  removed: boolean;
  withdrawn: boolean;
}

interface Person extends Attendee {
  seat: number | null;
  bought: number;
  cashed_out: number;
  stack: number;
  net: number;
}

interface ChatLine {
  id: number;
  member: Member | null;
  name: string | null;
  text: string;
}

interface View {
  room: {
    status: Status;
    host: Member;
    absent_host: Member | null;
    restored: { at: number; backup_at: number; hand: number; called_off: boolean } | null;
    locked: boolean;
    ending: boolean;
    settings: Settings;
    next_settings: Settings | null;
    stakes: string;
    house_rules: string[];
    waiting_for: string | null;
  };
  you: {
    member: Member;
    name: string;
    is_host: boolean;
    muted: boolean;
    seat: number | null;
    buy_in: { min: number; max: number; default: number } | null;
    pending_chips: number;
    sitting_out: boolean;
    leaving: boolean;
    total: Total | null;
    to_call: number | null;
    can_show: boolean;
    can_next: boolean;
    stand_in_ms: number | null;
    dealt_elsewhere: boolean;
    lost_seat: { member: Member; name: string } | null;
    seat_requests: SeatRequest[];
    entry?: Entry | null;
  };
  table?: number | null;
  tournament?: Tournament;
  seats: (Seat | null)[];
  hand: Hand | null;
  decision: Decision | null;
  people: Person[];
  chat: ChatLine[];
}

/** As much of a view as the table and the dock draw. */
interface TableView extends Pick<View, "table" | "seats" | "hand" | "decision"> {
  room: Pick<View["room"], "status" | "ending" | "waiting_for"> & {
    host?: Member;
    settings: Pick<Settings, "big_blind">;
  };
  you: Pick<View["you"], "seat" | "total" | "to_call" | "sitting_out"> & {
    member?: Member;
    stand_in_ms?: number | null;
  };
}

type RoomEvent =
  | { type: "hand_began" | "posted" | "returned" | "showed" | "dealt" }
  | { type: "hand_called_off"; number: number; text: string }
  | { type: "phase_began"; phase: Phase | "showdown" }
  | { type: "acted"; seat: number; verb: Verb; chips: number }
  | { type: "awarded"; winners: number[] }
  | ({ type: "chat" } & ChatLine)
  | { type: "narration"; kind: string; text: string };
