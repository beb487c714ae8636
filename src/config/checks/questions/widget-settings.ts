import type { Question } from '#renderer/engine/index.ts';
import { definitionOf } from '#renderer/widgets/index.ts';
import type { Input, Meta } from '#schemas/generated/config.ts';
import { errorAt, type Finding } from '../../findings.ts';
import { isDamaged } from '../../language/conform.ts';
import { keyPositionOf, positionOf } from '../../source/positions.ts';
import { quoted } from '../../suggest.ts';
import { eachQuestion } from '../check.ts';

const forEveryWidget: readonly string[] = [
  'change',
  'coverCode',
  'helpLink',
  'helpInNewTab',
  'autocomplete',
] satisfies (keyof Meta)[];

function misplacedKeys({ input, kind }: Pick<Question, 'input' | 'kind'>): (keyof Input)[] {
  if (kind === 'display')
    return ['inputs', 'default', 'schema', 'validation', 'readOnly', 'renamedFrom'];
  if (kind !== 'field') return ['default'];
  return input.type === 'multiChoice' || input.type === 'file' ? ['inputs', 'default'] : ['inputs'];
}

function unusedKeys({ input, kind }: Question, settings: string[]): Finding[] {
  const unused = (holder: object, key: string): Finding =>
    errorAt(
      keyPositionOf(holder, key),
      'unused-setting',
      `A ${input.type} input has no use for "${key}".`,
    );
  const { meta = {} } = input;
  return [
    ...Object.keys(meta)
      .filter((key) => !settings.includes(key) && !forEveryWidget.includes(key))
      .map((key) => unused(meta, key)),
    ...misplacedKeys({ input, kind })
      .filter((key) => key in input)
      .map((key) => unused(input, key)),
  ];
}

export const widgetSettings = eachQuestion((question) => {
  const { input } = question;
  const settings = definitionOf(input)?.settings ?? {};
  const findings = unusedKeys(question, Object.keys(settings));
  const missing = Object.entries(settings)
    .filter(([key, need]) => need === 'required' && !(key in (input.meta ?? {})))
    .map(([key]) => key);
  if (missing.length > 0 && !isDamaged(input) && !isDamaged(input.meta)) {
    const message = `A ${input.type} input needs ${quoted(missing, 'conjunction')} in its "meta".`;
    findings.push(errorAt(positionOf(input, 'type'), 'missing-setting', message));
  }
  return findings;
});
