// What the preview's server and its app say to each other. Types only: the app runs none of it.
import type { Link } from '#authoring/explain/dependencies.ts';
import type { LineSteps, RuleInForce } from '#authoring/explain/price.ts';
import type { Explanation } from '#authoring/explain/questions.ts';
import type { Finding } from '#config/findings.ts';
import type { ExampleResult } from '#domain/proposal/changes/example.ts';
import type { Context } from '#renderer/engine/index.ts';
import type { PaymentSchedule } from '#schemas/generated/api.ts';
import type * as Config from '#schemas/generated/config.ts';

export type { Trace } from '#authoring/explain/trace.ts';
export type { Position } from '#config/source/positions.ts';
export type { Explanation, Finding, LineSteps, Link };

/** Sent on connecting, on every save, and again when the full check of that save ends. */
export interface FolderState {
  folder: string;
  /** Changes whenever the folder has been read again. */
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
  schedules: PaymentSchedule[];
  /** Fees, commission and the terms of credit, in words, by label. */
  charges: Record<string, string[]>;
  lines: LineSteps[];
  rules: RuleInForce[];
}
