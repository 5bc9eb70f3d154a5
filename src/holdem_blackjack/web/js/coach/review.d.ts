// The coach's routes for hands, reviews, drills and hints. They are under `api/coach/`, and are
// private to this page. All but the shares need a guest.

/** One state of a hand, in the shapes that the table already draws. */
interface Frame {
  seats: Seat[];
  hand: Hand;
  /** The total of the player whose hand this is. */
  total: Total | null;
  /** Null unless that player is to act. Its `id` is the number of the action that is due. */
  decision: Decision | null;
  /** What led here from the frame before, narration included. */
  events: RoomEvent[];
}

/** A hand as one player saw it. A whole round of dealing is one frame, as is a hit with its card. */
interface Replay {
  /** That player's seat. */
  seat: number;
  stakes: string;
  house_rules: string[];
  big_blind: number;
  frames: Frame[];
}

interface WeighedAction {
  /** In record notation. */
  action: string;
  kind: Verb;
  /** Such as "Raise to 80". */
  label: string;
  /** How often the expert takes it, from 0 to 1. */
  chance: number;
  /** Big blinds won from here on, so that a fold is 0. */
  value_bb: number;
}

/** Where one rival's hand is likely to end up. */
interface LikelyTotals {
  player: number;
  name: string;
  /** False while this is a forecast, since they have yet to draw. */
  drawn: boolean;
  /** From worst to best, summing to 1: "Bust", "≤14", "15" … "21", "Charlie". */
  bars: { label: string; chance: number; against_you: "loses" | "ties" | "wins" | "mixed" }[];
}

/** What the coach makes of a spot, before anything is played. */
interface Assessment {
  phase: Phase;
  /** Such as "A♠ 6♥, soft 17". */
  holding: string;
  /** One of `actions`. */
  best: string;
  /** In the dock's order: fold, call, raises by size; or hit, stand. */
  actions: WeighedAction[];
  /** False for an estimate. */
  exact: boolean;
  /** Values closer than this cannot be told apart. */
  error_bb: number;
  why: string;
  rivals: LikelyTotals[];
}

/** `actions` has the one played too. */
interface Verdict extends Assessment {
  /** Matches `decision.id` of the frame before it. */
  action: number;
  played: string;
  /** 0 unless the grade is "inaccuracy" or worse. */
  loss_bb: number;
  /** "best" is in the mix; "fine" is not, but is within the error; "forced" had no alternative. */
  grade: "forced" | "best" | "fine" | "inaccuracy" | "mistake" | "blunder";
}

/** GET sessions/{id}/hands/{number}/review, and GET shares/{id}/review. */
interface HandReview {
  decisions: Verdict[];
  loss_bb: number;
}

/** A room that I played in, or an upload. GET sessions gives `{sessions}`, the latest first. */
interface Session {
  /** A room's session has the room's id. */
  id: string;
  kind: RoomKind | "upload";
  name: string;
  hands: number;
  /** Unix seconds. */
  updated_at: number;
}

interface ListedHand {
  number: number;
  /** My cards, in record notation. */
  cards: string[];
  total: string;
  players: number;
  /** Null for an upload that stops short of its end. */
  net_bb: number | null;
  /** Null until the hand has been reviewed once; the server then remembers. */
  review: { decisions: number; loss_bb: number; mistakes: ListedMistake[] } | null;
}

interface ListedMistake {
  action: number;
  phase: Phase;
  holding: string;
  /** The label of what was played. It does not give the answer away. */
  played: string;
  loss_bb: number;
  grade: Verdict["grade"];
  exact: boolean;
}

/** GET sessions/{id}: its latest 1,000 hands, oldest first; `?before=NUMBER` for older ones.
 * POST uploads?name=TEXT, whose body is the file's bytes, answers with one too, and so does
 * PATCH sessions/{id} `{player}`. DELETE sessions/{id} forgets one. */
interface SessionDetail extends Session {
  list: ListedHand[];
  more: boolean;
  /** For an upload: whose hands are reviewed, and everyone whose cards it gives. */
  player: string | null;
  players: string[];
  /** For an upload: a sentence on each hand that was left out. */
  problems: string[];
}

// GET  sessions/{id}/hands/{number}                                 -> Replay
// POST sessions/{id}/hands/{number}/retry {decision, action}        -> Verdict
// POST sessions/{id}/hands/{number}/shares                          -> {url}, which is h/{id}
// GET  shares/{id}                                                  -> Replay
// GET  rooms/{id}/hint, while `view.decision.hint` is true          -> Assessment & {decision}
// GET  export                                                       -> a zip file
// DELETE me, which erases my history, uploads, links and progress   -> {}

type Theme = "opening" | "draw" | "bluffing" | "facing";

/** POST drills `{theme, seats}`: a Theme, "mixed" or "mistakes"; 2 or 6. With no mistakes left to
 * practise, "mistakes" fails with the code `no_mistakes`. */
interface Drill {
  id: string;
  theme: Theme;
  /** "own" is a mistake from one of my hands; "missed" is a drill that I got wrong. */
  source: "new" | "own" | "missed";
  /** Its last frame has the decision. */
  replay: Replay;
}

/** POST drills/{id} `{action}`. Only the first answer counts. */
interface DrillResult {
  verdict: Verdict;
  progress: Progress;
}

/** GET me, which a stranger may ask too, and which gets the coach ready. PATCH me sets `tutorial`
 * or `hints`. */
interface Progress {
  tutorial: "new" | "skipped" | "done";
  hints: boolean;
  /** Waiting to come back as drills. */
  mistakes: number;
  /** `recent_loss_bb` is the mean of the last 20 answers. */
  drills: Record<
    Theme,
    { answered: number; right: number; loss_bb: number; recent_loss_bb: number }
  >;
  limits: { upload_bytes: number; upload_hands: number };
}
