import type { LocalDate } from '#foundation/calendar.ts';
import type { Input, Meta, QuestionWording } from '#schemas/generated/config.ts';
import type { Problem, Reading, ReferenceData } from '../engine/evaluation.ts';
import type { Voice } from '../engine/words/messages.ts';

export interface ReadingContext {
  input: Input;
  today: LocalDate;
  timeZone: string;
  references?: ReferenceData;
  /** The options that other answers have taken away, as text. */
  withdrawn?: readonly string[];
}

export interface SummaryContext extends Omit<Voice, 'wording'> {
  input: Input;
  wording: QuestionWording;
}

/** The half of a widget that the browser and the server share. */
export interface WidgetDefinition {
  /** Turns what was typed, or a value already in normal form, into the normal form. */
  read(typed: unknown, context: ReadingContext): Reading;
  summarise(value: unknown, context: SummaryContext): string;
  /** The codes of the problems that `read` can raise. */
  errors: readonly string[];
  /** The keys of `meta` that it uses, and whether it can do without each. */
  settings?: Partial<Record<keyof Meta, 'required' | 'optional'>>;
  /** For a composite value: the path to what stands for it in a condition. */
  identity?: readonly string[];
  /** For a composite value: the dotted parts that a condition or fact may name. */
  parts?: readonly string[];
}

export const blank: Reading = { problems: [] };

export function accept(value: unknown): Reading {
  return { value, problems: [] };
}

export function refuse(code: string, details?: Omit<Problem, 'code'>): Reading {
  return { problems: [{ code, ...details }] };
}
