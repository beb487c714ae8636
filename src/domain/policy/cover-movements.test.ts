import { expect, test } from 'vitest';
import { movementsToTell, type Movement, type Reason, type Step } from './cover-movements.ts';

/** "A@1 B@5 cancelled@9" is car A from the 1st, B from the 5th, and nothing from the 9th. */
const stepsIn = (text: string): Step[] =>
  text.split(' ').map((part) => {
    const [what, day] = part.split('@');
    const effectiveAt = new Date(Date.UTC(2027, 0, Number(day)));
    if (what.length > 2) return { effectiveAt, reason: what as Reason };
    const vehicle = { registration: what[0], make: 'Volvo', model: what.slice(1) };
    return { effectiveAt, vehicle, reason: 'change' };
  });

const inWords = ({ isOn, registration, model, effectiveAt, reason }: Movement) =>
  `${isOn ? '+' : '-'}${registration}${model}@${effectiveAt.getUTCDate()}${reason === 'change' ? '' : ` ${reason}`}`;

test.each([
  ['a change of car', 'A@1', 'A@1 B@5', '-A@5, +B@5'],
  ['a renewal or any other version', 'A@1', 'A@1 A@5', ''],
  ['a plate that moves to another car', 'A1@1', 'A1@1 A2@5', '-A1@5, +A2@5'],
  ['a car that comes back', 'A@1 B@5', 'A@1 B@5 A@8', '-B@8, +A@8'],
  ['a change that is dated back', 'A@1 B@5', 'A@1 B@3 B@5', '-A@3, +B@3'],
  ['a car that never was', 'A@1 B@5', 'A@1 C@3', '-B@5 correction, -A@3, +C@3'],
  ['a change that is undone', 'A@1 B@5', 'A@1 A@5', '-B@5 correction, +A@5 correction'],
  [
    'a change that came later',
    'A@1 B@5',
    'A@1 B@8',
    '-B@5 correction, +A@5 correction, -A@8, +B@8',
  ],
  ['a cancellation', 'A@1 B@5', 'A@1 B@5 cancelled@9', '-B@9 cancelled'],
  ['a void', 'A@1 B@5', 'voided@1', '-A@1 voided, -B@5 voided'],
  ['a void of a renewal', 'A@1 A@5', 'A@1 voided@5', '-A@5 voided'],
])('%s', (_, before, after, expected) => {
  const told = movementsToTell([], stepsIn(before));
  const added = movementsToTell(told, stepsIn(after));
  expect(added.map(inWords).join(', ')).toBe(expected);
  expect(movementsToTell([...told, ...added], stepsIn(after))).toEqual([]);
});
