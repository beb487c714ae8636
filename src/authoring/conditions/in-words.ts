import type { Test } from '#renderer/engine/index.ts';
import type { Condition, FactTest, InputTest } from '#schemas/generated/config.ts';

const listed = (items: readonly unknown[], type: Intl.ListFormatType): string =>
  new Intl.ListFormat('en-GB', { type }).format(items.map(valueInWords));

export function valueInWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? 'not answered');
}

function comparison(test: InputTest | FactTest): string {
  const { equals, min, max, above, below, answered } = test;
  const isRange = min !== undefined && max !== undefined;
  const parts = [
    equals !== undefined && valueInWords(equals),
    test.in && listed(test.in, 'disjunction'),
    isRange && `${min} to ${max}`,
    !isRange && min !== undefined && `at least ${min}`,
    !isRange && max !== undefined && `at most ${max}`,
    above !== undefined && `above ${above}`,
    below !== undefined && `below ${below}`,
  ].filter(Boolean);
  return answered === false ? 'not answered' : parts.join(' and ') || 'answered';
}

function testInWords(test: Test): string {
  if ('includes' in test) return `${test.input} includes ${valueInWords(test.includes)}`;
  if ('input' in test) return `${test.input} is ${comparison(test)}`;
  if ('fact' in test) return `${test.fact} is ${comparison(test)}`;
  if ('feature' in test) return `the feature ${test.feature} is on`;
  if ('scheme' in test) return `the scheme is ${listed(test.scheme, 'disjunction')}`;
  if ('policy' in test) return test.policy ? 'it is a policy' : 'it is a quote';
  if ('anonymous' in test) return `the viewer is ${test.anonymous ? 'not ' : ''}signed in`;
  if ('admin' in test) return `the viewer is ${test.admin ? '' : 'not '}an admin`;
  return 'hasPermissions' in test
    ? `the viewer has ${listed(test.hasPermissions, 'conjunction')}`
    : `the viewer lacks ${listed(test.notHasPermissions, 'conjunction')}`;
}

function partInWords(part: Condition): string {
  return 'all' in part || 'any' in part ? `(${conditionInWords(part)})` : conditionInWords(part);
}

/** Such as "colour is RED, BLUE or GREEN". It keeps the names that an author searches for. */
export function conditionInWords(condition: Condition): string {
  if ('all' in condition) return condition.all.map(partInWords).join(' and ');
  if ('any' in condition) return condition.any.map(partInWords).join(' or ');
  return 'not' in condition ? `not (${conditionInWords(condition.not)})` : testInWords(condition);
}
