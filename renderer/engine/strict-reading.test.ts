import { expect, test } from 'vitest';
import { problemsUnder } from './collect.ts';
import { evaluate } from './evaluate.ts';
import { factValue } from './expressions.ts';
import { formPlace } from './places.ts';
import { buildQuestionnaire } from './questionnaire.ts';
import { compileValidatorModule, compileValidators } from './schemas/compile-validators.ts';
import { loadValidators } from './schemas/validator-module.ts';
import { replacePattern } from './schemas/pattern.ts';

function ask(inputs, facts = {}) {
  const questionnaire = buildQuestionnaire({
    sections: [{ id: 'form', inputs }],
    facts: { facts },
  });
  const validators = compileValidators(questionnaire);
  const answer = (form, more = {}) => {
    const context: any = { today: '2027-03-01', timeZone: 'Europe/London', ...more };
    const evaluation = evaluate({ questionnaire, validators, context }, { form });
    const place = formPlace(questionnaire.sections[0]);
    const codes = problemsUnder(evaluation, place).map(({ code }) => code);
    return { codes, fact: (name) => factValue(evaluation, place, name) };
  };
  return { questionnaire, answer };
}

// A backtracking matcher would take 2^100 steps over this, so these tests would never end.
const nearMiss = `${'A'.repeat(100)}!`;

test('a pattern that could backtrack answers at once, wherever it is written', () => {
  const { answer } = ask(
    [
      { name: 'words', type: 'text', schema: { pattern: '^([A-Za-z]+ ?)+$' } },
      { name: 'barred', type: 'text', validation: { blacklist: '^(A|AA)+$' } },
      { name: 'plate', type: 'registration', meta: { formats: ['^((?:[A-Z]+)+)(\\d)$'] } },
    ],
    { head: { firstOf: [{ capture: { input: 'barred' }, pattern: '^((?:A+)+)$' }] } },
  );
  const missed = answer({ words: nearMiss, barred: nearMiss, plate: nearMiss });
  expect([missed.codes, missed.fact('head')]).toEqual([['pattern', 'invalid'], undefined]);
  const matched = answer({ words: 'Two words', barred: 'AAA', plate: 'AB1' });
  expect([matched.codes, matched.fact('head')]).toEqual([['blacklist'], 'AAA']);
});

test('a browser is told which patterns need the linear matcher', async () => {
  const slow = '^([A-Z]+-?)+$';
  const { questionnaire } = ask([
    { name: 'slow', type: 'text', schema: { pattern: slow } },
    { name: 'quick', type: 'text', schema: { pattern: '^(?!Q)[A-Z]+$' } },
  ]);
  const text = compileValidatorModule(questionnaire);
  const module = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  expect(module.linearPatterns).toEqual([slow]);
  replacePattern(slow, new RegExp(slow, 'u'));
  const validators = await loadValidators(module);
  expect(['A-B', nearMiss].map((typed) => validators.get('form.slow')(typed))).toEqual([
    true,
    false,
  ]);
  expect(['AB', 'QB'].map((typed) => validators.get('form.quick')(typed))).toEqual([true, false]);
});

test('a date can be bounded by a year', () => {
  const { answer } = ask([
    { name: 'made', type: 'number' },
    { name: 'got', type: 'monthYear', validation: { earliest: { early: { input: 'made' } } } },
  ]);
  expect(answer({ made: 2021, got: '2020-12' }).codes).toEqual(['early']);
  expect(answer({ made: 2021, got: '2021-01' }).codes).toEqual([]);
});

test('a policy keeps an address that a quote would be refused, but cannot take another such', () => {
  const { answer } = ask([{ name: 'home', type: 'address' }]);
  const home = { line1: '1 High St\nThe Yard', postalCode: 'C01 1AA' };
  const onPolicy = { policy: true, policyAnswers: { form: { home } } };
  expect(answer({ home }).codes).toEqual(['invalid', 'invalid']);
  expect(answer({ home }, onPolicy).codes).toEqual([]);
  expect(answer({ home: { ...home, line1: '2 High St' } }, onPolicy).codes).toEqual(['invalid']);
});
