import type { RJSFSchema } from '@rjsf/utils';
import type { Question } from '../../engine/questionnaire.ts';

function schemaOf(question: Question): RJSFSchema {
  if (question.kind === 'loop') return { type: 'array', items: outlineOf(question) };
  return question.kind === 'group' ? outlineOf(question) : { type: 'string' };
}

/**
 * The outline of a form or entry, with every question that it could ever ask. Rules and conditions
 * stay with the engine, and a field is a string only so that RJSF draws a widget for it.
 */
export function outlineOf({ children }: Question, only?: readonly string[]): RJSFSchema {
  const properties = [...children]
    .filter(([name]) => only?.includes(name) ?? true)
    .map(([name, child]) => [name, schemaOf(child)]);
  return { type: 'object', properties: Object.fromEntries(properties) };
}
