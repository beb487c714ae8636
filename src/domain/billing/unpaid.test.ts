import { expect, test } from 'vitest';
import { overpaidIn } from './overpayment.ts';
import { billStatuses } from './unpaid.ts';

/** `bill 50` issues a statement. `pay a 50 2` is payment a, for bill 2. `back a 50` reverses it. */
function account(story: string) {
  const books: any = { entries: [], statements: [], payments: [], refunds: [] };
  for (const [at, step] of story.split(', ').entries()) {
    const [verb, ...words] = step.split(' ');
    const createdAt = new Date(at);
    if (verb === 'bill')
      books.statements.push({ statementId: `${books.statements.length + 1}`, createdAt });
    const [paymentId, amount, statementId] = verb === 'bill' ? [null, ...words] : words;
    if (verb === 'pay' || verb === 'ask') {
      const status = verb === 'pay' ? 'SETTLED' : 'PENDING';
      books.payments.push({
        id: paymentId,
        amount: Number(amount),
        statementId,
        status,
        createdAt,
      });
    }
    const type = { bill: 'INVOICE', pay: 'PAYMENT', back: 'PAYMENT_REVERSAL', refund: 'REFUND' }[
      verb!
    ];
    const statementNumber = Math.max(1, books.statements.length);
    const signed = Number(amount) * (verb === 'pay' ? -1 : 1);
    if (type) books.entries.push({ type, paymentId, amount: signed, statementNumber });
  }
  return books;
}

const first = 'pay a 50, bill 50';

test.each([
  [
    `${first}, bill 50, pay b 50 2, bill 50, pay c 50 3, back b 50`,
    50,
    'SETTLED,FAILED 50,SETTLED',
  ],
  [`${first}, bill 50, pay b 50 2, back a 20`, 20, 'FAILED 20,SETTLED'],
  [`${first}, bill 50, bill 50, pay c 50 3`, 50, 'SETTLED,FAILED 50,SETTLED'],
  [`${first}, bill 50, pay b 50 2, bill 50, pay c 50, back b 50`, 50, 'SETTLED,FAILED 50,SETTLED'],
  [`${first}, bill 50, ask b 50 2, bill 50`, 50, 'SETTLED,PENDING,FAILED 50'],
  [`${first}, bill -10, bill 50, pay b 40 3, back a 50, pay c 50`, 0, 'SETTLED,SETTLED,SETTLED'],
  [`${first}, bill 50, pay b 50, pay c 50, refund b 50, bill 50`, 50, 'SETTLED,SETTLED,FAILED 50'],
])('after "%s" with %i outstanding, the bills are %s', (story, outstanding, expected) => {
  const statuses = billStatuses(account(story), outstanding);
  expect(statuses.map((one) => `${one.status} ${one.amountOutstanding || ''}`.trim()).join()).toBe(
    expected,
  );
});

test.each([
  ['pay a 50', 0],
  ['pay a 50, bill 40', 0],
  [`${first}, bill -60`, 0],
  [`${first}, bill 50, pay b 50, pay c 50`, 50],
  [`${first}, bill 50, pay b 50, pay c 50, refund c 50`, 0],
  [`${first}, bill 50, pay b 50, bill 50, pay c 50`, 0],
])('"%s" is overpaid by %i', (story, overpaid) => {
  expect(overpaidIn(account(story))).toBe(overpaid);
});
