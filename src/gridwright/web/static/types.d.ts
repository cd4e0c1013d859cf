// What the pages get from the operations, and what they keep.
import type { Collection } from "#player/types.d.ts";

export type Message = { text: string; option?: string | null; shortfall?: boolean };
export type Progress = (description: string, share: number) => void;
export type Sending = { signal?: AbortSignal; onprogress?: Progress };
export type Values = Record<string, string | boolean | string[]>;
export type Row = { answer: string; clue: string };
export type Slot = Record<"key" | "label" | "answer" | "clue", string>;
export type Playable = { link: string; player: Collection };
export type Shown = Playable & { puzzles: object[]; slots: Slot[]; rows: { clue: string; fault: string }[] };
// biome-ignore lint/suspicious/noExplicitAny: each page has a state of its own
export type Saved = { version: number; id: string; page: string; title: string; changed: number; state: any };
