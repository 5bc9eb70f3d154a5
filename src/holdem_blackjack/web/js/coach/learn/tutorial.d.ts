// In every text here, stars mark the words to stress.

type Pointer = "pot" | "your cards" | "your total" | "their cards" | "their draw";

interface LessonMove {
  /** In record notation, without the player. */
  action: string;
  caption: string;
  points_at: Pointer;
  /** For any other action. */
  nudge: string;
}

interface Lesson {
  title: string;
  replay: Replay;
  /** By `decision.id`. The learner joins the hand at the first. */
  moves: Record<string, LessonMove>;
  moral: string;
}

/** GET tutorial, which needs no guest. */
interface Tutorial {
  welcome: string;
  card_values: string;
  /** From best to worst. */
  ranking: { cards: string; name: string; meaning: string }[];
  lessons: Lesson[];
  farewell: string;
}
