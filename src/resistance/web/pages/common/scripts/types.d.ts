// What the scripts' JSDoc shares. Only TypeScript's checker reads this.

/** The element that a selector finds: `input.vote` is an input, and `.seat` any element. */
type Found<Selector extends string> = string extends Selector
  ? HTMLElement
  : import("typed-query-selector/parser").ParseSelector<Selector, HTMLElement>;

interface ParentNode {
  querySelector<Selector extends string>(selector: Selector): Found<Selector> | null;
  querySelectorAll<Selector extends string>(selector: Selector): NodeListOf<Found<Selector>>;
}

interface Element {
  closest<Selector extends string>(selector: Selector): Found<Selector> | null;
}

interface Navigator {
  /** Only Safari has it. */
  audioSession?: { type: string };
}

/** The ids of the templates that are more than a plain element. */
type Controls = Record<`${string}-dialog`, HTMLDialogElement> &
  Record<"cues" | "tips" | "step" | "move-code-field" | "look-pause" | "line-pause", HTMLInputElement> &
  Record<"go" | "back" | "undo" | "redo", HTMLButtonElement> &
  Record<"reader" | "first-leader", HTMLSelectElement> &
  Record<"previous" | "next", HTMLAnchorElement> &
  Record<"add-here", HTMLDetailsElement>;

type Point = { x: number; y: number };

/** The next note starts `step` later, or else when this one ends. A pitch of 0 is a rest. */
type Note = [pitch: number, seconds: number, step?: number];

/** A form or a command as JSON. The scripts pass it on, and the server checks it. */
type Fields = Partial<SetUp> & Record<string, unknown>;
type SetUp = { rules: object; rules_for: number; avalon_names: boolean };

/** What the server drew, or why it would not. */
type Drawn = { html?: string; problem?: string };

type Regions = Record<string, string>;
type Marks = { awaited?: number[]; drafted?: number[] };
type Refusal = { code: string; message: string };

/** What a live page is sent, over its socket or in answer to a poll. */
interface Frame {
  regions?: Regions;
  marks?: Marks;
  now?: number;
  stopped?: number;
  edition?: string;
  seen?: string;
  error?: Refusal;
  /** The number of the command that it answers, with that command's `status` and `refusal`. */
  answers?: number;
  status?: number;
  refusal?: Refusal;
}

/** One step of a game in the notebook. */
interface Entry extends Record<string, unknown> {
  type: string;
  team?: number[];
  approve?: number[];
  seats?: number[];
  target?: number;
  assassin?: number;
  roles?: string[];
}

interface Notes extends Partial<SetUp> {
  players?: string[];
  first_leader?: number;
  started?: boolean;
  noted_at?: number;
  entries?: Entry[];
  undone?: Entry[];
  mend?: Entry;
}
