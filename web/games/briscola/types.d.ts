// Generated from the engine by `python -m page_types`. Do not edit.
export interface Details {
  card: string;
  points?: number;
  briscola?: string;
}
export interface Explanation {
  code: string;
  details: Details;
}
export interface Judgement {
  card: string;
  hand: Array<string>;
  before: number;
  after: number;
  cost: number;
  mistake: boolean;
  better: string | null;
  reason: Explanation | null;
}
export interface Swing {
  to: number;
  cause: "choice" | "both" | "luck" | "opponent" | null;
}
export interface Counted {
  card: string;
  total: number;
}
export interface Ending {
  sides: Array<Array<number>>;
  winners: Array<number>;
  scores: Array<number>;
  gains: Array<number>;
  reason: string;
  forfeit: number | null;
  trumps_dealt: Array<number>;
  points_dealt: Array<number>;
  taken: Array<Array<Counted>>;
  cappotto: boolean;
}
export interface Play {
  seat: number;
  card: string;
}
export interface LastTrick {
  plays: Array<Play>;
  winner: number;
  points: number;
}
export interface View {
  seat: number;
  players: number;
  sides: Array<Array<number>>;
  moves: number;
  turn: number | null;
  hand: Array<string>;
  places: Array<string | null>;
  playable: Array<string>;
  hand_counts: Array<number>;
  stock: number;
  briscola: string;
  trumps: string;
  trick: Array<Play>;
  last_trick: LastTrick | null;
  played: Array<string>;
  points: Array<number>;
  tricks: Array<number>;
  scores: Array<number>;
  signs: Array<string> | null;
  partner: Array<string> | null;
}
export interface Dealt {
  type: "dealt";
  order: Array<number>;
}
export interface Played {
  type: "played";
  seat: number;
  card: string;
}
export interface Took {
  type: "took";
  seat: number;
  points: number;
}
export interface Drew {
  type: "drew";
  seat: number;
  card: string | null;
}
export type Event = Dealt | Played | Took | Drew;
