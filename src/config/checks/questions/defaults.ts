import { definitionOf, optionsOf } from '#renderer/widgets/index.ts';
import { errorAt } from '../../findings.ts';
import { isDamaged } from '../../language/conform.ts';
import { positionOf } from '../../source/positions.ts';
import { notA } from '../../suggest.ts';
import { eachQuestion, type Check } from '../check.ts';
import { schemaCompiler } from './answer-schemas.ts';

// Whether a configuration loads must not depend on the day, so no date is yet in the future.
const day = { today: '2999-01-01', timeZone: 'UTC' };

export const defaults: Check = (brands) => {
  const compile = schemaCompiler();
  return eachQuestion(({ input }) => {
    const definition = definitionOf(input);
    const isUnsure = isDamaged(input) || isDamaged(input.meta);
    // A list or a file has no use for a default, which is reported as that.
    const takesNone = input.type === 'multiChoice' || input.type === 'file';
    if (input.default === undefined || !definition || isUnsure || takesNone) return [];

    const { value, problems } = definition.read(input.default, { input, ...day });
    const validate = input.schema && !input.schema.$async && compile(input.schema);
    const isValid = typeof validate !== 'function' || value === undefined || validate(value);
    const code = isValid ? problems[0]?.code : validate.errors?.[0]?.keyword;
    if (code === undefined) return [];

    const options = optionsOf(input).map(String);
    const message =
      options.length > 0
        ? notA(String(input.default), 'one of the options', options)
        : `This ${input.type} input would refuse its own default, with the error "${code}".`;
    return [errorAt(positionOf(input, 'default'), 'invalid-default', message)];
  })(brands);
};
