import { isList } from '#foundation/data.ts';
import { optionsOf } from '#renderer/widgets/index.ts';
import { errorAt } from '../../findings.ts';
import { isDamaged } from '../../language/conform.ts';
import { positionOf } from '../../source/positions.ts';
import { nearest } from '../../suggest.ts';
import { eachQuestion } from '../check.ts';

export const emptyInputs = eachQuestion(({ input, kind }) => {
  if (isDamaged(input)) return [];
  const at = positionOf(input, 'type');
  if ((kind === 'group' || kind === 'loop') && !input.inputs) {
    return [errorAt(at, 'missing-inputs', `A ${kind} needs a list of "inputs".`)];
  }
  if (!['choice', 'multiChoice'].includes(input.type) || optionsOf(input).length > 0) return [];
  // A misspelt or malformed enum is a fault of the schema, and is reported there.
  const { schema = {} } = input;
  const isMalformed = 'enum' in schema && !(isList(schema.enum) && schema.enum.length > 0);
  if (isMalformed || nearest('enum', Object.keys(schema))) return [];
  const message = 'A choice needs its options, as in "schema": { "enum": ["A", "B"] }.';
  return [errorAt(at, 'missing-options', message)];
});
