/** The viewer's and the diagram's messages. `$1` and `$2` stand for values. */
export const en = {
  // Getting about
  board: "Go board",
  boardHelp:
    "Left and right arrows step through the game. Press Enter to read the board and play on it with the arrows, and Escape to stop.",
  first: "First move",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",
  previousLandmark: "Previous comment or fork",
  nextLandmark: "Next comment or fork",
  autoplay: "Autoplay",
  slider: "Move",
  variations: "Variations",
  tree: "Variation tree",
  comment: "Comment",
  instead: "$1 instead",
  backToGame: "Back to the game",
  discard: "Discard tried moves",
  close: "Close",

  // The board, in words
  black: "Black",
  white: "White",
  empty: "empty",
  start: "Start",
  setup: "Setup",
  pass: "Pass",
  takes: "takes $1",
  tried: "Tried",
  recordEnded: "The record ends before this move. From here on, the moves were tried by a reader.",
  illegal: "That move is not allowed",
  occupied: "There is a stone there already",
  suicide: "The stone would have no liberty",
  ko: "Ko: play elsewhere first",
  prisoners: "Captures: $1",
  toPlay: "$1 to play",
  noteAt: "$1 at $2",
  circle: "circle",
  square: "square",
  triangle: "triangle",
  cross: "cross",
  selected: "selected",
  territory: "$1 territory",

  // Annotations, by their SGF property
  TE: "Good move",
  BM: "Bad move",
  DO: "Doubtful move",
  IT: "Interesting move",
  GB: "Good for Black",
  GW: "Good for White",
  DM: "Even position",
  UC: "Unclear position",
  HO: "Key moment",
  V: "Estimate: $1",

  // Game details
  details: "Game details",
  gameName: "Title",
  event: "Event",
  round: "Round",
  date: "Date",
  place: "Place",
  result: "Result",
  rules: "Rules",
  komi: "Komi",
  handicap: "Handicap",
  timeLimit: "Time",
  overtime: "Overtime",
  opening: "Opening",
  annotator: "Commentary",
  user: "Recorded by",
  source: "Source",
  copyright: "Copyright",
  wins: "$1 wins",
  winsBy: "$1 wins by $2",
  winsR: "$1 wins by resignation",
  winsT: "$1 wins on time",
  winsF: "$1 wins by forfeit",
  draw: "Draw",
  void: "No result",

  // The menu
  menu: "More",
  numbers: "Move numbers",
  siblings: "Show alternatives to this move",
  fullScreen: "Full screen",
  save: "Save $1",
  copy: "Copy $$ diagram",
  copied: "Copied",
  omitted: "Left out, as $$ text has no symbol for them: $1",
  omittedLabels: "labels",
  omittedMarks: "marks",
  omittedTerritory: "territory",
  omittedDimming: "dimming",
  notCopied: "The browser would not copy",

  // Files
  games: "Game $1 of $2",
  previousGame: "Previous game",
  nextGame: "Next game",
  search: "Search",
  repairs: "Repairs: $1",
  line: "Line $1",
  failed: "This record cannot be shown",
  loading: "Loading $1…",

  // Problems and guessing
  problems: "Problem $1 of $2",
  nextProblem: "Next problem",
  correct: "Correct",
  wrong: "Wrong",
  unmarked: "The record stops here",
  retry: "Retry",
  hint: "Hint",
  solution: "Show solution",
  score: "Score: $1 of $2",
  untried: "Not tried",
  missed: "The ones I missed ($1)",
  solved: "Solved: $1 of $2",
  noneMissed: "No missed problems are left",
  skip: "Skip",

  // Figures
  figure: "Figure $1",
  variationAt: "Variation at move $1",
  cut: "The rest is left out for length",
};

export type AllMessages = typeof en;

/** A new key goes here, so that a table which a page has typed as `Messages` still compiles. */
type Optional =
  | Extract<keyof AllMessages, `omitted${string}`>
  | "instead"
  | "occupied"
  | "ko"
  | "suicide"
  | "recordEnded"
  | "notCopied"
  | "loading"
  | "untried"
  | "solved"
  | "noneMissed"
  | "missed";

export type Messages = Omit<AllMessages, Optional> & Partial<Pick<AllMessages, Optional>>;
