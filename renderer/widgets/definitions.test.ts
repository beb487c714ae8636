import fc from 'fast-check';
import { expect, test } from 'vitest';
import { definitions } from './definitions.ts';

const read = (type, typed, meta = {}) =>
  definitions[type].read(typed, {
    input: { name: 'x', type, meta },
    today: '2027-03-01',
    timeZone: 'Europe/London',
  });

const miles = { unitWords: ['miles'] };
const mask = { mask: '99-99-99' };
const time = (day, hour) => ({ year: '2027', month: '3', day, hour, minute: '30' });

test.each([
  ['number', '12 000 Miles', miles, 12000],
  ['number', '12 thousand', miles, 'invalid'],
  ['number', '12000 km', miles, 'invalid'],
  ['number', '12,00', miles, 'invalid'],
  ['number', '12.000', miles, 'invalid'],
  ['number', '5 6000', miles, 'invalid'],
  ['number', 1e21, miles, 'invalid'],
  ['phone', '44 7700 900123', {}, '+447700900123'],
  ['phone', '+7 700 900 123', {}, 'invalid'],
  ['phone', '07700 900123 x4', {}, 'invalid'],
  ['postcode', 'gy1 1aa', {}, 'notUk'],
  ['postcode', 'ß1 1AA', {}, 'invalid'],
  ['postcode', 'C01 1AA', {}, 'invalid'],
  ['postcode', 'co1 1aa', {}, 'CO1 1AA'],
  ['name', 'Sam \u202eworraT', {}, 'invalid'],
  ['name', 'علی\u200cرضا', {}, 'علی\u200cرضا'],
  ['text', 'one\ttwo', {}, 'invalid'],
  ['text', 'one\u2028two', {}, 'invalid'],
  ['text', 'one\ntwo', { multiline: true }, 'one\ntwo'],
  ['text', 'one\n\u2066two', { multiline: true }, 'invalid'],
  ['address', { line1: '1 High St\nCall us now', postalCode: 'M1 1AE' }, {}, 'invalid'],
  ['email', 'sam@example', {}, 'invalid'],
  ['name', '<b>O’Brannock</b>', {}, '<b>O’Brannock</b>'],
  ['name', 'Sam\ud800', {}, 'invalid'],
  ['text', '20 00 00', mask, '20-00-00'],
  ['text', '2000001', mask, 'pattern'],
  ['date', { day: '1', month: '07', year: '1990' }, {}, '1990-07-01'],
  ['date', { day: '14', month: 'July', year: '1985' }, {}, 'invalid'],
  ['date', { day: '14', month: '7', year: '85' }, {}, 'invalid'],
  ['date', { day: '14', month: '', year: '1985' }, {}, 'incomplete'],
  ['monthYear', { month: '4', year: '2027' }, {}, '2027-04'],
  ['monthYear', '2027-05', {}, 'latest'],
  ['dateTime', time('28', '2'), {}, '2027-03-28T02:30:00+01:00'],
  ['dateTime', time('28', '1'), {}, 'skippedTime'],
  ['dateTime', '2027-06-30T23:30:00Z', {}, '2027-07-01T00:30:00+01:00'],
  ['cascadingChoice', 'A', { choices: [{ id: 'A', choices: [{ id: 'B' }] }] }, 'B'],
  [
    'cascadingChoice',
    'A',
    { choices: [{ id: 'A', choices: [{ id: 'B' }, { id: 'C' }] }] },
    'incomplete',
  ],
  ['address', { line1: '1 Rue Neuve', postalCode: 'M1 1AE', countryIso2: 'FR' }, {}, 'notUk'],
])('%s reads %j with %j as %j', (type, typed, meta, expected) => {
  const { value, problems } = read(type, typed, meta);
  expect(problems[0]?.code ?? value).toBe(expected);
});

test.each(Object.keys(definitions))(
  '%s reads anything, raising only the errors that it lists',
  (type) => {
    const parts = fc.dictionary(
      fc.constantFrom('day', 'month', 'year', 'code', 'line1', 'specification'),
      fc.jsonValue(),
    );
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), parts, fc.string({ unit: 'binary' })), (typed) => {
        const { value, problems } = read(type, typed);
        for (const { code } of problems) expect(definitions[type].errors).toContain(code);
        if (value !== undefined && problems.length === 0)
          expect(read(type, value).value).toEqual(value);
      }),
      { seed: 1, numRuns: 300 },
    );
  },
);

const readWith = (type, input, typed) => {
  const context = { input: { name: 'x', type, ...input }, today: '2027-03-01', timeZone: 'UTC' };
  const { value, problems } = definitions[type].read(typed, context);
  return problems[0]?.code ?? value;
};

test.each([
  ['£1,234.56', 1234.56],
  ['1.15', 1.15],
  ['.5', 0.5],
  ['1,150', 1150],
  [0.3, 0.3],
  ['1,15', 'decimal'],
  ['0,150', 'decimal'],
  ['1.234,56', 'decimal'],
  ['12.500', 'decimal'],
  ['-1.5', 'decimal'],
  ['1e3', 'decimal'],
  ['£', 'decimal'],
  ['90071992547409.93', 'decimal'],
])('pounds and pence typed as %j are %j', (typed, expected) => {
  expect(readWith('number', { schema: { multipleOf: 0.01 } }, typed)).toBe(expected);
});

test.each([
  [
    ['B', 'A', 'B'],
    ['A', 'B'],
  ],
  [[], undefined],
  [['A', 'None'], 'exclusive'],
  [['A', 'C'], 'enum'],
  ['A', 'invalid'],
])('the ticks %j are %j', (typed, expected) => {
  const input = { schema: { enum: ['A', 'B', 'None'] }, meta: { exclusive: ['None'] } };
  expect(readWith('multiChoice', input, typed)).toEqual(expected);
});
