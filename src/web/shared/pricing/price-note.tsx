import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fullPayment, regularPayment } from '#domain/credit/payments.ts';
import { discountIn } from '#domain/rating/discount.ts';
import type { PaymentSchedule } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

interface PriceNoteProps {
  schedule: PaymentSchedule;
  className?: string;
  /** It stands alone, and does not run on from a price. */
  sentence?: boolean;
  /** The deposit has been paid, or is stated nearby. */
  withoutDeposit?: boolean;
}

/** Goes wherever a monthly price is shown, so that a deposit, an APR or a discount's end is not missed. */
export function PriceNote(props: PriceNoteProps): ReactNode {
  const { schedule, className, sentence, withoutDeposit } = props;
  const { t } = useTranslation();
  const { lastDay, money } = useFormatters();
  const { payments, instalments } = schedule;
  const endAt = discountIn(schedule)?.endAt;
  const rises = instalments ? fullPayment(schedule) > regularPayment(schedule) : payments > 1;
  const notes = [
    instalments &&
      !withoutDeposit &&
      t(sentence ? 'charges.credit.first' : 'charges.credit.after', {
        deposit: money(instalments.deposit),
        total: money(instalments.totalPayable),
        apr: instalments.apr.toFixed(1),
      }),
    endAt &&
      rises &&
      t(sentence ? 'promotion.lasts' : 'promotion.until', {
        date: lastDay(endAt),
        amount: money(fullPayment(schedule)),
      }),
  ].filter(Boolean);
  return notes.length > 0 && <span className={className}>{notes.join(sentence ? ' ' : ', ')}</span>;
}
