// Generated from the engine by `python -m page_types`. Do not edit.
export interface Result {
  sides: Array<Array<number>>;
  winners: Array<number>;
  scores: Array<number>;
  gains: Array<number>;
  reason: string;
  forfeit: number | null;
}
export interface Seen {
  held: Array<string>;
  face_up: Array<string>;
}
export interface Reply {
  table: Record<string, any>;
  snapshots: Array<Snapshot<any, any, Result>>;
}
export interface PastDeal {
  scores: Array<number>;
  winners: Array<number>;
}
export interface StoredRecord {
  v: number;
  id: string;
  game: string;
  options?: Record<string, number | boolean | null>;
  deck: string;
  salt: string;
  first: number;
  actions: Array<string>;
  forfeit: number | null;
}
export interface Rival {
  winners: Array<number>;
  scores: Array<number>;
  forfeit: number | null;
}
export interface OpenedLink {
  table: Record<string, any>;
  snapshots: Array<Snapshot<any, any, Result>>;
  rival: Rival;
}
export interface Player {
  level: string | null;
  name: string;
  side: number;
}
export interface Standing {
  is_match: boolean;
  number: number;
  scores: Array<number>;
  target: number | null;
  winner: number | null;
  deals: Array<PastDeal>;
}
export interface LessonStep {
  name: string;
  length: number;
  action: string | null;
  step: number;
}
export interface Snapshot<View, Event, Ending> {
  game: string;
  id: string;
  options: Record<string, number | boolean | null>;
  seat: number;
  seats: Array<Player>;
  others: Array<number>;
  turn: number | null;
  moves: number;
  view: View;
  events: Array<Event>;
  result: Ending | null;
  record: StoredRecord | null;
  match: Standing;
  fingerprint: string;
  seen: Seen;
  at_stake: boolean;
  stake: number;
  lesson: LessonStep | null;
}
