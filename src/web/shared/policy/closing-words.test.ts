import { expect, test } from 'vitest';
import { closingFacts } from './closing-words.ts';

const square = {
  refund: 0,
  offset: 0,
  stopped: 0,
  onItsWay: 0,
  toPay: 0,
  inArrears: false,
  lines: [],
};

test.each([
  [{ refund: 1613 }, 'refund 1613'],
  [{ offset: 3333, toPay: 1667 }, 'offBill 3333, toPay 1667'],
  [{ offset: 1073, toPay: 7242, inArrears: true }, 'offDebt 1073, toPay 7242'],
  [{ offset: 100, refund: 1513 }, 'offBill 100, refund 1513'],
  [{ onItsWay: 5000, refund: 3333 }, 'onItsWay 5000, refund 3333'],
  [{ stopped: 5000 }, 'stopped 5000'],
  [{}, 'nothing 0'],
])('a closing of %j is told as "%s"', (closing, told) => {
  const facts = closingFacts({ ...square, ...closing });
  expect(facts.map((fact) => fact.join(' ')).join(', ')).toBe(told);
});
