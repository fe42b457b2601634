// Written by tools/write_protocol.py from protocol.py and drawing.py.

export type Arrow = [shaft: string, head: string, cross: string, style: string];

export type Note = [text: string, x: number, y: number, style: string];

export type Slot = [key: string, name: string, x: number, y: number, sign: string, lit: boolean];

export type Spot = [face: string, name: string, pile: string, depth: number, x: number, y: number, look: string];

export interface Message {
  do: string;
  id?: string;
  serial?: number;
  value?: string | number | boolean;
  room?: [number, number];
  from?: [string, number];
  to?: [string, number | null];
}

export interface Control {
  kind: "button" | "menu" | "link" | "heading" | "check" | "choice" | "slider" | "text" | "upload" | "picker" | "entry" | "files";
  name: string;
  label: string;
  details: Details;
  items: Array<Control>;
}

export interface Details {
  value?: string | number | boolean;
  disabled?: boolean;
  pressed?: boolean;
  icon?: string;
  look?: "" | "primary" | "offer" | "answer" | "third";
  about?: string;
  help?: string;
  href?: string;
  options?: Array<string>;
  groups?: Array<string>;
  keywords?: Array<string>;
  featured?: Array<Featured>;
  cards?: Array<string>;
  min?: number;
  max?: number;
  placeholder?: string;
  lines?: number;
  submit?: string;
  live?: boolean;
  limit?: number;
  scene?: Record<string, any>;
  is_wide?: boolean;
}

export interface Featured {
  option: number;
  line: string;
  odds: string;
  columns: Array<[number, number]>;
  has_stock: boolean;
}

export interface Status {
  news: string;
  story: string;
  words: string;
  outlook: string;
  how_to: string;
  tone: "" | "good" | "bad";
}

export interface Trip {
  card: string;
  source: [string, number];
  target: [string, number];
}

export interface Event {
  kind: "moved" | "turned up" | "went home" | "dealt" | "won";
  words: string;
  trips: Array<Trip>;
}

export interface Fits {
  words: string;
  cards: Array<[string, number]>;
}

export interface Table {
  width: number;
  height: number;
  piles: Array<Slot>;
  spots: Array<Spot>;
  notes: Array<Note>;
  arrows: Array<Arrow>;
  hand: "" | "move" | "point";
  targets: Record<string, Array<string>>;
  obvious: Record<string, string>;
  one_tap: boolean;
  fits: Record<string, Fits>;
  four_colors: boolean;
  large_indices: boolean;
  laid_at: number;
  deals: number;
  is_small: boolean;
  slow_motion: boolean;
}

export interface File {
  name: string;
  text: string;
  done: string;
  shows_as?: "paper" | "qr";
}

export interface Reply {
  to?: string;
  working_on?: string;
  is_refused?: boolean;
  file?: File;
}

export interface Sheet {
  caption: string;
  heading: Array<string>;
  rows: Array<Array<string>>;
  bars: Array<[number, [number, number] | null] | null>;
  note: string;
  has_code: boolean;
}

export interface Dialog {
  title: string;
  is_summary: boolean;
  sheets: Array<Sheet>;
  controls: Array<Control>;
}

export interface MoveList {
  words: Array<string>;
  verdicts: Array<string>;
  cursor: number;
}

export interface Graph {
  chances: Array<number>;
  chosen: Array<number>;
  marks: Array<[number, boolean]>;
  is_rough: boolean;
  peek: string;
  cursor: number;
}

export interface LessonRow {
  href: string;
  title: string;
  about: string;
  path: string;
  done: number;
  total: number;
  is_next: boolean;
}

export interface Parts {
  heading?: string;
  done?: string;
  is_over?: boolean;
  layout?: "form" | "question" | "game" | "page";
  focus?: string;
  moves?: MoveList;
  graph?: Graph;
  tiles?: Array<[string, string]>;
  lessons?: Array<LessonRow>;
  picture?: [Record<string, any>, string];
  python?: string;
  odds?: Sheet;
}

export interface Screen {
  heading?: string;
  done?: string;
  is_over?: boolean;
  layout?: "form" | "question" | "game" | "page";
  focus?: string;
  moves?: MoveList;
  graph?: Graph;
  tiles?: Array<[string, string]>;
  lessons?: Array<LessonRow>;
  picture?: [Record<string, any>, string];
  python?: string;
  odds?: Sheet;
  serial: number;
  status: Status;
  events: Array<Event>;
  controls: Array<Control>;
  dialog: Dialog | null;
  table: Table | null;
  sheets: Array<Sheet>;
  warning: string;
  tick_ms: number;
  is_busy: boolean;
  reply: Reply;
}

export interface Scene {
  width: number;
  height: number;
  piles: Array<Slot>;
  spots: Array<Spot>;
  notes: Array<Note>;
  arrows: Array<Arrow>;
}

export interface Axis {
  low: number;
  high: number;
  ticks: Array<[number, string]>;
  label: string;
  has_grid: boolean;
  is_log: boolean;
}

export interface Series {
  kind: "line" | "strokes" | "band" | "whiskers" | "bars" | "dot" | "square" | "cross" | "star" | "ring";
  points: Array<Array<number>>;
  color: string;
  size: number;
  name: string;
}

export type Label = [x: number, y: number, words: string, color: string];

export interface Plot {
  title: string;
  x: Axis;
  y: Axis;
  series: Array<Series>;
  labels: Array<Label>;
  caption: Array<string>;
  inches: number;
  kind: "plot";
}

export interface Row {
  label: string;
  figure: string;
  value: number;
  interval: [number, number];
  color: string;
  notes: [string, string];
  undecided: number;
}

export type Quote = [words: string, value: number, rows: Array<number>];

export interface Bars {
  title: string;
  x: Axis;
  rows: Array<Row>;
  quotes: Array<Quote>;
  caption: Array<string>;
  kind: "bars";
}

export interface Panel {
  scene: Scene;
  title: string;
  kind: "table";
}

export interface Chart {
  panels: Array<Plot | Bars | Panel>;
  title: string;
  kind: "chart";
}

export interface Tables {
  panels: Array<Panel>;
  footer: string;
  kind: "tables";
}

export type Twig = [name: string, depth: number, words: string, color: string];

export interface Tree {
  title: string;
  twigs: Array<Twig>;
  legend: Array<[string, string]>;
  kind: "tree";
}
