// The shapes that the server sends. /api/openapi.json is their source.

type Value = boolean | number | string;
type Values = Record<string, Value>;
type Box = [left: number, top: number, width: number, height: number];
type Point = [x: number, y: number];
type Child = Node | string | null | undefined | false | Child[];

interface Roll {
  sides: number;
  face: number;
}
interface Modifier {
  amount: number;
  reason: string;
  rule: string;
}
interface Bar {
  label: string;
  share: number;
  percent: string;
  exact: string;
}
interface Preview {
  title: string;
  headline: string;
  rule: string;
  modifiers: Modifier[];
  bars: Bar[];
}
interface Line {
  rule: string;
  text: string;
  heading: string;
  last?: boolean;
  modifiers?: Modifier[];
  dice?: Roll[];
}
interface Move {
  code: string;
  text: string;
}
interface Panel {
  title: string;
  svg: string;
}
interface Tip {
  rule: string;
  text: string;
}

interface Action {
  label: string;
  moves?: string[];
  focus?: string;
  refusal?: string;
  rule?: string;
  previews?: Preview[];
  confirm?: boolean;
  drag?: boolean;
  origin?: Point;
  primary?: boolean;
  pressed?: boolean;
}

interface Scene {
  box: Box;
  backdrop: string;
  goal: string;
  ground: string;
  board: string;
  tray: Panel | null;
  panels: Panel[];
  facts: { label: string; value: string }[];
  prompt: string;
  buttons: Action[];
  actions: Action[];
  previews: Preview[];
  release: Action | null;
  helper: string;
  tips: Tip[];
  interest: Box | null;
}

interface Drawn {
  step: string;
  heading: string;
  scores: Record<string, number>;
  titles: Record<string, string>;
  ground_key: string;
  scene: Scene;
}

interface SeatView {
  game: string;
  scenario: string;
  seat: string | null;
  step: string;
  to_act: string | null;
  place: string | null;
  yours: boolean;
  over: boolean;
  winner: string | null;
  can_undo: boolean;
  seeded: boolean;
  prompt: string;
  options: Values;
  titles: Record<string, string>;
  scores: Record<string, number>;
  moves: Move[];
  log: Line[];
  log_length: number;
}

interface Sitter {
  place: string;
  name: string;
  bot: string | null;
  person: boolean;
  invited: boolean;
}

interface Company {
  place: string | null;
  players: Sitter[];
  orders: string[];
  chat: { place: string | null; text: string }[];
  real_dice: boolean;
  from_record: boolean;
}

interface Setting {
  name: string;
  default: Value;
  label: string;
  help: string;
  choices: string[];
  low: number;
  high: number;
  group: string;
  rare?: boolean;
  lasting?: boolean;
  unit?: string;
  per_unit?: number;
}

interface Procedure {
  name: string;
  title: string;
  rule: string;
  about: string;
  caveat: string;
  has_dice: boolean;
  scores: boolean;
  presets: Record<string, Values>;
  inputs: Setting[];
}

interface Game {
  id: string;
  title: string;
  designer: string;
  blurb: string;
  seats: string[];
  side_titles: string[];
  introduction: string[];
  scenarios: { name: string; title: string; summary: string; minutes: number }[];
  options: Setting[];
  option_sets: Record<string, Values>;
  procedures: Procedure[];
  has_secrets: boolean;
  orders: { name: string; label: string; warning: string; against_bots: boolean }[];
}

interface Manual {
  html: string;
  rules: { id: string; source: string; text: string }[];
  sources: Record<string, string>;
}
interface Bot {
  name: string;
  label: string;
}
interface Started {
  id: string;
  game: string;
  seats: Record<string, { url: string; token?: string }>;
}
interface Agreed {
  title: string;
  summary: string;
  minutes: number;
  options: Values;
  places: Record<string, string[]>;
}

interface Listed {
  id: string;
  places: string[];
  yours: boolean;
  players: Sitter[];
  summary: {
    game: string;
    title: string;
    scenario: string;
    heading: string;
    titles: Record<string, string>;
    place: string | null;
    over: boolean;
    winner: string | null;
  };
}

interface Chart {
  name: string;
  label: string;
  mean: string | null;
  rows: { exactly: Bar; at_least: Bar | null }[];
}
interface Answer {
  inputs: Values;
  headline: string;
  modifiers: Modifier[];
  charts: Chart[];
}
interface Rolled {
  readings: { label: string; text: string; points: number | null }[];
  dice: Roll[];
  modifiers: Modifier[];
}

/** What this browser holds of one match. */
interface Holding {
  tokens: Record<string, string>;
  invitations: Record<string, string>;
  opened: number;
  openHands?: boolean;
}

interface Remark {
  title: string;
  lines: string[];
  line: number;
  seen_by: string;
}
interface Reviewed {
  chart: string;
  told: {
    on_chances: string;
    turning_points: Remark[];
    on_decisions: string;
    strokes: Remark[];
    account: string[][];
    on_luck: string;
  };
}
