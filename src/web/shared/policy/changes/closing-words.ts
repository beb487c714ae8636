import { useTranslation } from 'react-i18next';
import type { Closing } from '#schemas/generated/api.ts';
import { useFigures } from '#web/shared/session/use-figures.ts';

/** What there is to say of it, as keys of the wording with their amounts. */
export function closingFacts(closing: Closing): [key: string, pence: number][] {
  const { offset, onItsWay, toPay, refund, stopped, inArrears } = closing;
  const amounts = { [inArrears ? 'offDebt' : 'offBill']: offset, onItsWay, toPay, refund, stopped };
  const facts = Object.entries(amounts).filter(([, pence]) => pence > 0);
  return facts.length > 0 ? facts : [['nothing', 0]];
}

/** Neither says "refund" unless money is really paid back. */
export function useClosingWords(closing: Closing | undefined): { heading: string; text: string } {
  const { t } = useTranslation();
  const { money } = useFigures();
  const sentences = (closing ? closingFacts(closing) : []).map(([key, pence]) =>
    t(`cancellation.closing.${key}`, { amount: money(pence) }),
  );
  return {
    heading: t(closing?.refund ? 'cancellation.refund.heading' : 'cancellation.refund.balance'),
    text: sentences.join(' '),
  };
}
