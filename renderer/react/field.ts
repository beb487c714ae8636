import { createContext, use } from 'react';
import { interpolate } from '#foundation/format.ts';
import type { Input, QuestionWording } from '#schemas/generated/config.ts';
import type { Place } from '../engine/places.ts';
import type { Question } from '../engine/questionnaire.ts';
import { describeProblem, limitsOf, wordingOf, type Voice } from '../engine/words/messages.ts';
import { setAnswer, type Draft, type QuestionState } from './draft/draft.ts';
import { controlId } from './focus.ts';

export interface FieldError {
  message: string;
  /** The part of a composite value at fault. */
  part?: string;
}

/** One question in one place, as its frame and its widget see it. */
export interface Field extends Omit<QuestionState, 'problems' | 'refusal'> {
  place: Place;
  input: Input;
  /** With the question's limits filled in. */
  wording: QuestionWording;
  /** For the control that the label names. */
  id: string;
  /** The ids of the hint and the error. */
  describedBy?: string;
  errors: readonly FieldError[];
  invalid: boolean;
  onChange: (typed: unknown) => void;
  /** Errors show by themselves once the question is left. A widget with steps may say sooner. */
  revealErrors: (revealed: boolean) => void;
}

export function spokenWording(question: Question, voice: Voice, onPolicy = false): QuestionWording {
  const wording = wordingOf(question, voice);
  const fill = (text?: string): string | undefined =>
    text?.includes('{{') ? interpolate(text, limitsOf(question.input, voice.formats)) : text;
  const { label, shortLabel, hint, policyHint = hint, placeholder } = wording;
  return {
    ...wording,
    label: fill(label),
    shortLabel: fill(shortLabel ?? label),
    hint: fill(onPolicy ? policyHint : hint),
    placeholder: fill(placeholder),
  };
}

export function errorsOf(question: Question, state: QuestionState, voice: Voice): FieldError[] {
  if (state.refusal !== undefined) return [{ message: state.refusal }];
  return state.problems.map((problem) => ({
    message: describeProblem(question, problem, voice),
    part: problem.part,
  }));
}

export function toField(draft: Draft, place: Place, state: QuestionState, voice: Voice): Field {
  const { question } = place;
  const id = controlId(place);
  const wording = spokenWording(question, voice, draft.saved.context.policy);
  const errors = errorsOf(question, state, voice);
  const invalid = errors.length > 0;
  const descriptions = [wording.hint && `${id}-hint`, invalid && `${id}-error`];
  return {
    ...state,
    place,
    input: question.input,
    wording,
    id,
    describedBy: descriptions.filter(Boolean).join(' ') || undefined,
    errors,
    invalid,
    onChange: (typed) => setAnswer(draft, place, typed),
    revealErrors: (revealed) => draft.store.set(draft.revealed(place), revealed),
  };
}

export const FieldContext = createContext<Field | undefined>(undefined);

/** The group or entry whose questions are being drawn. */
export const PlaceContext = createContext<Place | undefined>(undefined);

export function useField(): Field {
  const field = use(FieldContext);
  if (!field) throw new Error('A widget must be inside a question.');
  return field;
}
