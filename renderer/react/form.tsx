import type { ReactNode } from 'react';
import type { Answers } from '#schemas/generated/config.ts';
import { Button } from './button.tsx';

/** The server's refusal of one answer. Its path is dotted, from the form down. */
export interface ServerError {
  path: string;
  message: string;
}

export interface FormProps {
  formId: string;
  /** In a repeating section: the index being edited, or one past the end for a new entry. */
  entry?: number;
  /** Every saved answer, by section id. */
  answers: Answers;
  onSubmit: (data: Answers) => Promise<readonly ServerError[] | void> | void;
  submitLabel: string;
  /** Shown beside the submit button, such as a way back. */
  actions?: ReactNode;
}

export function Form({ submitLabel, actions }: FormProps): ReactNode {
  return (
    <div>
      <Button disabled>{submitLabel}</Button>
      {actions}
    </div>
  );
}
