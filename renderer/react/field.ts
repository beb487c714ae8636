import { createContext, use, useMemo } from 'react';
import type { Input, QuestionWording } from '#schemas/generated/config.ts';
import type { Place } from '../engine/places.ts';
import type { Question } from '../engine/questionnaire.ts';
import { describeProblem, type Voice } from '../engine/words/messages.ts';
import { wordingAt } from '../engine/words/summary.ts';
import { useDraft, useDraftValue } from './draft/context.ts';
import { setAnswer, steady, type Draft, type QuestionState } from './draft/draft.ts';
import { controlId } from './focus.ts';
import { useRenderer } from './renderer-provider.tsx';

export interface FieldError {
  message: string;
  /** The part of a composite value at fault. */
  part?: string;
}

/** One question in one place, as its frame and its widget see it. */
export interface Field extends Omit<QuestionState, 'problems' | 'refusal'> {
  place: Place;
  input: Input;
  /** With the question's limits, and any answers that it quotes, filled in. */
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

/** A question's words, which follow the answers that they quote. */
export function useWording(place: Place): QuestionWording {
  const { voice } = useRenderer();
  const draft = useDraft();
  const held = useMemo(
    () =>
      steady((get) => {
        const wording = wordingAt(draft.through(get), place, voice);
        const { hint, policyHint = hint } = wording;
        return { ...wording, hint: draft.saved.context.policy ? policyHint : hint };
      }),
    [draft, place, voice],
  );
  return useDraftValue(held);
}

export function errorsOf(question: Question, state: QuestionState, voice: Voice): FieldError[] {
  if (state.refusal !== undefined) return [{ message: state.refusal }];
  return state.problems.map((problem) => ({
    message: describeProblem(question, problem, voice),
    part: problem.part,
  }));
}

export function toField(
  draft: Draft,
  place: Place,
  state: QuestionState,
  wording: QuestionWording,
  voice: Voice,
): Field {
  const { question } = place;
  const id = controlId(place);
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
