import type { RJSFSchema, UiSchema } from '@rjsf/utils';
import type { Question } from '../../engine/questionnaire.ts';

function eachChild<Result>(
  { children }: Question,
  describe: (child: Question) => Result,
): Record<string, Result> {
  return Object.fromEntries([...children].map(([name, child]) => [name, describe(child)]));
}

/**
 * The outline of a form or entry, with every question that it could ever ask. Rules and conditions
 * stay with the engine, and a field is a string only so that RJSF looks for its widget.
 */
export function outlineOf(parent: Question): RJSFSchema {
  const properties = eachChild(parent, (child): RJSFSchema => {
    if (child.kind === 'field') return { type: 'string' };
    return child.kind === 'loop' ? { type: 'array', items: outlineOf(child) } : outlineOf(child);
  });
  return { type: 'object', properties };
}

export function widgetsOf(parent: Question): UiSchema {
  return eachChild(parent, (child): UiSchema => {
    if (child.kind === 'field') return { 'ui:widget': child.input.type };
    return child.kind === 'loop' ? { items: widgetsOf(child) } : widgetsOf(child);
  });
}
