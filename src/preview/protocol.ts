// What the preview's server and its app say to each other. Types only: the app runs none of it.
import type { Document, Edit, Versions } from '#authoring/editing/operations.ts';
import type { Link } from '#authoring/explain/dependencies.ts';
import type { LineSteps, RuleInForce } from '#authoring/explain/price.ts';
import type { Explanation } from '#authoring/explain/questions.ts';
import type { Block } from '#authoring/output/blocks.ts';
import type { WordingRow } from '#authoring/sheets/rows.ts';
import type { Finding } from '#config/findings.ts';
import type { ExampleResult } from '#domain/proposal/changes/example.ts';
import type { Context } from '#renderer/engine/index.ts';
import type { PaymentSchedule } from '#schemas/generated/api.ts';
import type * as Config from '#schemas/generated/config.ts';

export type { Trace } from '#authoring/explain/trace.ts';
export type { Position } from '#config/source/positions.ts';
export type { Operation, Path } from '#authoring/editing/operations.ts';
export type { Block, WordingRow, Document, Edit, Versions, Explanation, Finding, LineSteps, Link };

/** Sent on connecting, on every save, and again when the full check of that save ends. */
export interface FolderState {
  folder: string;
  /** Changes whenever the folder has been read again, whether or not it could be used. */
  version: string;
  /** While it is, the brands are those of the last save that could be used. */
  broken: boolean;
  checking: boolean;
  findings: Finding[];
  brands: BrandChoice[];
}

export interface BrandChoice {
  id: string;
  name: string;
  languages: string[];
  today: string;
  schemes: {
    code: string;
    roles: string[];
    examples: { name: string; example: Config.Example }[];
  }[];
}

export interface Selection {
  brand: string;
  scheme: string;
  role: string;
  language: string;
  today: string;
  /** The example that the answers began as, if any. */
  example: string;
}

export interface Answered {
  selection: Selection;
  answers: Config.Answers;
}

/** All that the renderer needs to draw some forms. */
export interface Stage {
  sections: Config.Form[];
  forms: Config.Form[];
  facts?: Config.Facts;
  wording: Record<string, Config.FormWording>;
  /** The text of an ES module. */
  validators: string;
  context: Context;
}

export interface ProductPreview extends Stage {
  brand: Config.BrandSettings;
  interfaceWording: Config.InterfaceWording;
  /** With the sections that this role is never shown. */
  journey: string[];
}

export interface Diagram {
  /** In the order asked. */
  questions: { id: string; formId: string; label: string }[];
  links: Link[];
}

export interface Inspection {
  questions: Explanation[];
  result: ExampleResult;
  /** On credit, `runs` are the payments after the deposit, grouped by amount. */
  schedules: (PaymentSchedule & { runs?: { count: number; amount: number }[] })[];
  /** Fees, commission and the terms of credit, in words, by label. */
  charges: Record<string, string[]>;
  lines: LineSteps[];
  rules: RuleInForce[];
}

/** A folder that can be opened for editing. */
export interface LayerChoice {
  id: string;
  /** The brands that it reaches: itself, unless it is abstract, and those that extend it. */
  brands: string[];
}

/** A brand or a base, as it is on disk now. */
export interface Layer {
  id: string;
  /** The version of the folder whose changes it has. */
  asOf: string;
  /** Absolute, as the files of findings are. */
  path: string;
  /** The furthest first. */
  bases: { id: string; path: string }[];
  /** Every folder that can be opened, this one too. */
  choices: LayerChoice[];
  languages: string[];
  /** By file, such as sections/ID.json, whichever layers have it. */
  documents: Record<string, Document>;
  /** Every file of any kind, with the layers that have it, the furthest first. */
  files: Record<string, string[]>;
  versions: Versions;
  /** The labels of the edits that would be undone and redone. */
  undo?: string;
  redo?: string;
}

/** A half-made edit is saved too. Its findings come with the next `FolderState`. */
export interface Edited {
  layer: Layer;
  /** The files that were written or deleted, within the folder of brands. */
  changed: string[];
}

/** A request that is sent again with the same id, after a lost reply, is carried out once. */
interface Repeatable {
  id?: string;
}

/** Each is `POST /api/<name>`. A refusal has a `message` to show as it is. */
export interface EditingRoutes {
  layer: { body: { layer: string }; reply: Layer };
  /** The text is absent if there is no such file. */
  file: { body: { layer: string; file: string }; reply: { text?: string; version?: string } };
  wording: { body: { layer: string }; reply: WordingRow[] };
  edit: { body: Edit & Repeatable; reply: Edited };
  /** Writes nothing. The reply is empty if another request has cut it short. */
  rehearse: {
    body: Pick<Edit, 'layer' | 'operations'>;
    reply: { changed?: string[]; refusal?: string };
  };
  undo: { body: { layer: string } & Repeatable; reply: Edited };
  redo: { body: { layer: string } & Repeatable; reply: Edited };
}

/** A table that a brand's tariff or rules read. */
export interface RateSummary {
  name: string;
  /** Absolute. */
  file: string;
  /** The folder that the file is in. */
  layer: string;
  rows: number;
}

export interface RateGrid {
  /** The line of the file that each row is on. */
  lines: number[];
  columns: {
    heading: string;
    /** A key picks the row, and a value is read from it. */
    role: 'key' | 'value' | 'unread';
    /** As they were understood, or as written where they were not. Null is an open bound. */
    cells: (Config.Scalar | null)[];
  }[];
}

export interface FileDifference {
  /** Within the folder of brands. */
  file: string;
  change: 'added' | 'changed' | 'removed';
  /** Each line starts with +, - or a space. Absent for a file that is not text, or is all new text. */
  hunks?: { oldStart: number; newStart: number; lines: string[] }[];
}

export interface ExampleRun {
  layer: string;
  name: string;
  /** Its price, or why it has none. */
  outcome: string;
  mismatches: string[];
  /** Makes it expect what it now gives. */
  accept?: Pick<Edit, 'operations' | 'basedOn'>;
}

export interface Review {
  /** The last commit, or in a folder that Git does not have, the files as the studio found them. */
  since: 'commit' | 'opening';
  files: FileDifference[];
  examples: ExampleRun[];
}
