// These are the shapes that the C++ core reports. tests/package/bridge.test.ts has tsc hold them to what it really gives.
import type { Resumption } from "../browser/address.ts";
import type { Box } from "../browser/dom.ts";
import type { RunRequest } from "./interpreter.ts";

export interface CoreState {
  n: number;
  pegs: number;
  k: string;
  total: string;
  position: string;
  move: { disk: number; from: string; to: string } | null;
  goal: string;
  rules: string;
  searching: boolean;
  playing: boolean;
  notices: string[];
  mode: "watch" | "try" | "check";
  window: [string, string];
  timeline: { k: string; length: string };
  scene: string;
  lesson: { step: number; steps: number; asks: boolean } | null;
  review: {
    verdict: "shortest" | "longer" | "unfinished" | "elsewhere" | "illegal";
    moves: string;
    fewest: string | null;
    fault: { move: string; reason: "larger" | "empty" | "same" | "forbidden" | "disk" } | null;
  } | null;
  program: ProgramState | null;
  task: { kind: string; number: number; count: number; puzzle: string; k?: string; position?: string } | null;
}

export interface Frame {
  name: string;
  args: Record<string, string>;
}

export interface ProgramState {
  step: number;
  steps: number;
  line: number;
  stack: Frame[];
  error: { kind: string; line: number } | null;
  failsFor: number | null;
  failsAt: string | null;
}

export interface RunError {
  kind: string;
  message: string;
  line: number;
  unsupported: string;
}

export interface RunReport {
  source: string;
  output: string;
  error: RunError | null;
  lastStack: Frame[];
  hasMoves: boolean;
  takesInput: boolean;
  /** These are the letters of the puzzle's pegs: the start, the goal, and then the spares. */
  pegs: string;
}

export interface ShownCall {
  text: string;
  /** This is the same without the parameters' names. */
  brief: string;
  depth: number;
  colour: string;
}

export interface StepReport {
  line: number;
  isFault: boolean;
  waiting: number[];
  calls: ShownCall[];
  printedBefore: string;
  printedNow: string;
}

export interface PanesReport {
  source: string;
  step: StepReport | null;
}

export interface Control {
  id: string;
  role: string;
  name: string;
  box: Box;
  pressed?: boolean;
  disabled?: boolean;
  scrolled?: boolean;
  tip?: boolean;
  faint?: boolean;
  value: string;
  most: string;
  valueText: string;
}

export interface MirrorReport {
  controls: Control[];
  dialog: string;
  cursor: string;
  scrolls: "none" | "up" | "down" | "both";
  notices: Box;
  offer: Box;
  noticeSize: number;
  noticesAtTop: boolean;
  sentence: Box;
  sentenceSize: number;
  typeSize: number;
  playing: boolean;
}

export type SpokenBlock =
  { tag: "h2" | "p"; text: string } | { tag: "table"; titles: string[]; rows: { current: boolean; cells: string[] }[] };

export interface WebPageSnippets {
  iframe: string;
  anchor: string;
}

export interface ShareReport {
  snippets: Record<"link" | "presenting" | "markdown" | "latex", string>;
  figure: WebPageSnippets | null;
  frame: WebPageSnippets;
  rows: string;
  tooLong: string;
  /** This holds the open lesson or list, if that is too long for a link. */
  file: string;
  fileName: string;
  /** While a question is open, there is only the link to share. */
  linkOnly: boolean;
}

/** These are plain text and TeX in turn, beginning with plain text. */
export type Words = string[];

export interface LessonStepReport {
  title: Words;
  number: number;
  count: number;
  sentence: Words;
  notes: Words;
  answer: string;
  answerCode: string;
  showsAnswer: boolean;
  revealsNext: boolean;
  isBlank: boolean;
  hasFormulas: boolean;
  next: { query: string; sentence: Words } | null;
}

export interface LessonPage {
  query: string;
  sentence: Words;
  notes: Words;
  answer: string;
  answerCode: string;
  code: string;
}

export interface LessonPages {
  title: Words;
  steps: LessonPage[];
}

/** Lessons are packed: the title, and then each step's query, sentence and explanation, with tabs between. */
export interface EditorReport {
  view: string;
  open: string;
  mostSteps: number;
  longestSentence: number;
  longestNotes: number;
  largestFile: number;
}

export interface PuzzleOption {
  query: string;
  title: string;
  /** The puzzle has a start or a goal of its own, and with it its number of disks. */
  namesItsDisks: boolean;
}

export interface HomeworkReport {
  kinds: [name: string, title: string][];
  usualKinds: string[];
  puzzles: PuzzleOption[];
  newestFormat: number;
  disks: number;
  largestText: number;
  lessons: [name: string, title: string][];
  mostVariants: number;
}

export interface PaperQuestion {
  text: string;
  figure: string;
  isLong: boolean;
  key: string;
  /** These two make a model program, where one is asked for. All of a task's questions have the same functions. */
  functions: string;
  call: string;
}

export interface Paper {
  title: string;
  /** Each task has its different questions, which may be fewer than the variants. */
  tasks: PaperQuestion[][];
  shortages: string[];
}

interface CsvLines {
  csv: string;
  semicolons: string;
}

export interface MarkedAnswer {
  given: string;
  isGiven: boolean;
  outcome: "running" | "right" | "wrong" | "undecided";
  /** This is the id of a program that the teacher is to decide on, or has. It is empty for any other answer. */
  programToDecide: string;
  slip: string;
  solution: string;
}

export interface Result extends CsvLines {
  /** This is the same in every copy of the link, and holds no name. */
  id: string;
  name: string;
  /** This is the name as a cell that a spreadsheet takes for text. */
  nameCell: string;
  isDamaged: boolean;
  variant: string;
  query: string;
  /** There is none for a result that was not marked, or has an undecided task. */
  score: number | null;
  remark: string;
  /** A result that was not marked has no answers. */
  answers: MarkedAnswer[];
}

export interface Marks extends CsvLines {
  summary: string;
  /** This heads the column of marks in a class list. */
  column: string;
  refused: boolean;
  tasks: string[];
  homework: { query: string; title: string; seed: string; kinds: string[] };
  homeworks: Marks["homework"][];
  results: Result[];
}

export interface SpokenReport {
  position: string;
  panel: string;
  scene: string[];
  blocks: SpokenBlock[];
}

export interface PageReport {
  language: string;
  theme: string;
  colours: Record<string, string>;
  embed: boolean;
  figure: boolean;
  resting: boolean;
  sentence: Words;
  blank: boolean;
  /** The reader has changed the puzzle that the sentence speaks of. */
  stale: boolean;
  notices: string[];
  /** It says that the browser cannot keep the work, and is empty while it can. */
  warning: string;
  /** It describes the kept work that the reader may continue, or bring back by Undo. */
  offer: { words: string; undoes: boolean } | null;
}

export interface OwnLessonStep {
  query: string;
  sentence: string;
  notes: string;
}

export interface OwnLesson {
  title: string;
  steps: OwnLessonStep[];
}

/** These are the fields of the form in which homework is set. */
export interface HomeworkFields {
  kinds: string[];
  disks: string;
  puzzle: PuzzleOption;
  seed: string;
  title: string;
  identify: string;
  /** Homework that was set in the first format stays in it, so that its link stays the same. */
  format: number;
}

/** This is homework or a lesson, as a SCORM package holds it. */
export interface Activity {
  query: string;
  /** The host opens the package with this query. */
  launch: string;
  title: string;
  /** It is null for homework, and empty for a lecturer's own lesson. */
  lesson: string | null;
}

/** Of a list, the host gets the first that it can hold. What is empty stays as it is. */
export interface GradebookReport {
  status: string;
  scores: string[];
  savedStates: string[];
  tasks: { given: string; result: "correct" | "wrong" | "neutral" }[];
  /** The browser keeps the first at once, and the second when the host has stored the entry. */
  copy: string;
  confirmedCopy: string;
  mayHaveLostWrite: boolean;
}

export interface StoredPiece {
  kind: "guide" | "piece";
  id: string;
  value: string;
}

/** The core asks the page for these. Runtime::takeEffects makes them, and effects.ts has a handler for each. */
export interface Effects {
  page: PageReport;
  fullscreen: boolean;
  busy: boolean;
  address: string;
  status: string;
  spoken: SpokenReport;
  announce: { state: CoreState; link: string };
  keep: { written: StoredPiece[]; removed: string[] };
  gradebook: GradebookReport;
  output: string;
  traced: RunReport | null;
  step: LessonStepReport | null;
  panes: PanesReport | null;
  redraw: null;
  timer: number;
  // The remaining kinds are the names of commands that only the page can carry out.
  share: ShareReport;
  "copy-link": ShareReport;
  "full-page": ShareReport;
  "copy-code": string;
  "edit-lesson": EditorReport;
  "add-step": EditorReport;
  teachers: HomeworkReport;
  "set-homework": HomeworkReport;
  "mark-homework": HomeworkReport;
  presenter: null;
  print: null;
  licences: null;
  "open-output": null;
  "kept-work": null;
  "put-online": null;
  goto: null;
}

/** Each export that gives JSON has its shape here. */
export interface Replies {
  takeEffects: { [Kind in keyof Effects]: { kind: Kind; value: Effects[Kind] } }[keyof Effects][];
  mirror: MirrorReport;
  frameSvg: string;
  resumption: Resumption;
  currentState: CoreState;
  currentLink: string;
  checkedMoves: string;
  worthOfOutput: { hasMoves: boolean; solves: boolean };
  wantedRun: RunRequest | null;
  piecesOfQuery: StoredPiece[];
  /** `latest` is the id of the newest piece that the row stands for. */
  keptWork: { id: string; latest: string; words: string; isOpen: boolean }[];
  figure: string;
  beginFile: { id: number; refusal: string; parts: number };
  csvPart: string;
  filmPart: { svg: string; delay: number };
  packLesson: string;
  unpackLesson: OwnLesson;
  lessonLinkAndFile: { link: string; file: string };
  lessonInFile: { lesson: string; notices: string[] };
  lessonPages: LessonPages | null;
  figureOfStep: string;
  askingOfStep: { hidesAnswers: boolean; ask: string; choices: { ask: string; label: string }[] };
  stepThatAsks: string;
  assignment: { link: string; activity: Activity; sample: string[]; notices: string[] };
  homeworkFields: HomeworkFields | null;
  paper: Paper;
  gift: { file: string; remarks: string[] };
  marks: Omit<Marks, "results">;
  results: Result[];
  resultInLink: { name: string; isHandedIn: boolean } | null;
  foldName: string;
  activity: Activity | null;
}
