import { useTranslation } from 'react-i18next';
import type { Closing } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

type Fact = [
  key: 'offDebt' | 'offBill' | 'onItsWay' | 'toPay' | 'refund' | 'stopped' | 'nothing',
  pence: number,
];

/** What there is to say of it, as keys of the wording with their amounts. */
export function closingFacts(closing: Closing): Fact[] {
  const { offset, onItsWay, toPay, refund, stopped, inArrears } = closing;
  const amounts: Fact[] = [
    [inArrears ? 'offDebt' : 'offBill', offset],
    ['onItsWay', onItsWay],
    ['toPay', toPay],
    ['refund', refund],
    ['stopped', stopped],
  ];
  const facts = amounts.filter(([, pence]) => pence > 0);
  return facts.length > 0 ? facts : [['nothing', 0]];
}

/** Neither says "refund" unless money is really paid back. */
export function useClosingWords(closing: Closing | undefined): { heading: string; text: string } {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const sentences = (closing ? closingFacts(closing) : []).map(([key, pence]) =>
    t(`cancellation.closing.${key}`, { amount: money(pence) }),
  );
  return {
    heading: t(closing?.refund ? 'cancellation.refund.heading' : 'cancellation.refund.balance'),
    text: sentences.join(' '),
  };
}
