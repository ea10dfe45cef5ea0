/** The commands of custom_components/ollama_steward/panel, and their results. */

import type { TextKey } from "./texts";

export const DOMAIN = "ollama_steward";
export const ROOT = "/ollama-steward";
export const SETTINGS = `/config/integrations/integration/${DOMAIN}`;

export interface Agent {
  agent_id: string;
  name: string;
  device_id: string;
  read_only: boolean;
  fault: { key: string; text: string } | null;
}

export interface Page<Row> {
  rows: Row[];
  page: number;
  start: number;
  total: number;
}

export type Source = "match" | "model" | "learned" | "agent" | "undo" | "schedule";
export type Ground = "sensitive" | "wide" | "doubtful" | "repeats" | "always_ask";
export type Question = "asks" | "pin" | "phone";
export type Status =
  | "done"
  | "scheduled"
  | "failed"
  | "refused"
  | "cancelled"
  | "unanswered"
  | "wrong_pin"
  | "no_plan";

/** What was made of a sentence. */
export interface Account {
  understood: string;
  grounds: Ground[];
  speech: string;
  source: Source | null;
  seconds: number | null;
}

export interface Cure {
  in: "access" | "settings" | "device";
  entity_id?: string;
  name?: string;
}

export interface ActivityRow extends Account {
  id: string;
  time: string;
  /** A name; null for the household. */
  user: string | null;
  area: string | null;
  sentence: string;
  status: Status | Question;
  can_undo: boolean;
  cures: Cure[];
}

export interface Chart {
  turns: { seconds: number; model: boolean }[];
  median: number;
  without_model: number;
}

export interface WaitingRow {
  id: string;
  kind: "delay" | "rule" | "routine" | "reminder";
  words: string;
  user: string | null;
  next: string | null;
  paused: boolean;
  lost: boolean;
  can_pause: boolean;
  can_convert: boolean;
}

export type Choice = "unseen" | "read_only" | "allowed" | "marked";

export interface AccessRow {
  entity_id: string;
  name: string;
  area: string | null;
  level: "unseen" | "read_only" | "changes" | Question;
  why: TextKey[];
  refusals: string[];
  choice: Choice;
  choices: Choice[];
  can_expose: boolean;
}

export interface MemoryRow {
  id: string;
  kind: "note" | "phrase";
  text: string;
  time: string | null;
  user: string | null;
}

export interface Trial extends Account {
  decision:
    | "run"
    | "refuse"
    | "ask"
    | "ask_pin"
    | "ask_phone"
    | "ask_which"
    | "hand_over"
    | "no_plan";
}

export interface Results {
  activity: Page<ActivityRow> & { chart: Chart | null };
  "activity/undo": { speech: string };
  waiting: Page<WaitingRow>;
  "waiting/change": { speech: string };
  "waiting/automation": { automation_id: string; config: object };
  "waiting/hand_over": object;
  access: Page<AccessRow> & { areas: [id: string, name: string][] };
  "access/set": object;
  memory: Page<MemoryRow>;
  "memory/delete": object;
  try: Trial;
}
