import { useTranslation } from 'react-i18next';
import type { PaymentSchedule, Quote } from '#schemas/generated/api.ts';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';

/** The words that follow one cover's price, which has no charge for credit in it. */
export function usePer(): (quote: Quote, schedule?: PaymentSchedule) => string {
  const { t } = useTranslation();
  return (quote, schedule = activeScheduleOf(quote)) => {
    const { type, instalments } = schedule;
    return t(instalments?.charge ? 'charges.credit.per' : `quote.schedules.${type}.per`);
  };
}
