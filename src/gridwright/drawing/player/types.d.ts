// What drawing/games.py sends, and what the games make of it.

export type Step = [down: number, right: number];
export type Changes = Record<string, string>;
export type Direction = "across" | "down";
export type Blank = { letter: string; order: string; boxed: boolean; in_number: boolean };
export type Item = { text: string; label: string; ring: number | null; heading: boolean; section: Section; element: HTMLElement };
export type Section = { heading: string; clues: boolean; direction?: Direction | "both"; items: Item[] };
export type Line = { label: string; clue: string; letters: string; words: (number | string)[][] };
export type Tile = { x: number; y: number; answer: string; place: number | null; twin?: number[] } & Partial<
  Record<"letter" | "number" | "label" | "pearl", string> & Record<"shaded" | "block", boolean>
>;
export type Board = { rows: number; columns: number; tiles: Tile[]; bars: number[][]; rings: Step[][]; loop: Step[] } & {
  before: string;
  after: string;
  startsWord: boolean;
  prose: boolean;
};
export type Ending = Record<"secret" | "quotation" | "note", string> & { blanks: Blank[][]; rtl: boolean };
export type Collection = Record<"id" | "title" | "lang", string> & {
  games: Data[];
  phrases: Record<string, string>;
  finale: (Ending & { joined: boolean }) | null;
};
export type Data = Ending &
  Record<"id" | "title" | "tag" | "rules", string> & {
    mode: keyof typeof import("#player/games.js").GAMES;
    slashed: boolean;
    boards: Board[];
    sections: Section[];
    keys: string[][];
    alphabet: string[];
    lines: Line[];
    table: Blank[];
    spelled: Record<string, string[]>;
  };
export type Marks = { get(key: string): string; change(changes: Changes, continuing?: boolean): boolean };
export type Voice = Record<"tell" | "announce", (text: string) => void> & { say(key: string, ...values: unknown[]): string };

// The rules use a cell's tile, key and grid. Its elements are there once a BoardView has drawn it.
export type Cell = Tile & { key: string; view: View } & Record<"ground" | "text" | "notes", SVGElement>;
export type View = import("#player/rules/grid.js").Grid &
  Record<"element" | "picture" | "ink", HTMLElement> & {
    pointOf(event: MouseEvent): Step;
    cellOf(event: MouseEvent): Cell | undefined;
  };
export type Parts = [data: Data, views: View[], marks: Marks];
export type Rules = {
  isSolved(): boolean;
  solution(): Changes;
  mistakes(cursor: Cell): string[];
  secretLetter(place: number, letter: string): string;
};
