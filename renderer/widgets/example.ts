import type { Input, QuestionWording } from '#schemas/generated/config.ts';

/** One way to configure a widget, for the gallery and the tests. */
export interface WidgetExample {
  input?: Omit<Input, 'name' | 'type'>;
  wording: QuestionWording;
  /** A valid answer in normal form, if it asks for one. */
  answer?: unknown;
}

/** By name. */
export type WidgetExamples = Record<string, WidgetExample>;
