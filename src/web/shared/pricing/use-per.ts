import { useTranslation } from 'react-i18next';
import type { Quote } from '#schemas/generated/api.ts';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';

/** The words that follow one cover's price, which has no charge for credit in it. */
export function usePer(): (quote: Quote) => string {
  const { t } = useTranslation();
  return (quote) => {
    const { type, instalments } = activeScheduleOf(quote);
    return t(instalments?.charge ? 'charges.credit.per' : `quote.schedules.${type}.per`);
  };
}
