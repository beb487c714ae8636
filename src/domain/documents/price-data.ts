import { addMonths } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Instalments, PremiumLine, Quote } from '#schemas/generated/api.ts';
import type { Formats } from '#schemas/generated/config.ts';
import { firstPayment, fullPayment, runsOf } from '../credit/payments.ts';
import { sum } from '../money.ts';
import type { CoverData } from './product-data.ts';

function total(
  lines: readonly PremiumLine[],
  key: 'premium' | 'taxAmount' | 'totalPremium',
): number {
  return sum(lines.map((line) => line[key]));
}

export function instalmentsData(instalments: Instalments): object {
  return { ...instalments, runs: runsOf(instalments), apr: instalments.apr.toFixed(1) };
}

/** The first payment line by line, the payment after a discount ends, and the sum of them all. */
export function priceData(
  { availablePaymentSchedules, startDate, fees = [] }: Quote,
  covers: readonly CoverData[],
  { timeZone }: Formats,
): object | undefined {
  const schedule = availablePaymentSchedules.find(({ active }) => active);
  if (!schedule || !startDate) return undefined;
  const lines = schedule.premiumBreakdown;
  const payments = Array.from({ length: schedule.payments }, (_, month) => {
    const from = addMonths(startDate, month);
    const running = lines.filter(({ endAt }) => !endAt || from < dateAt(new Date(endAt), timeZone));
    return { from, totalPremium: total(running, 'totalPremium') };
  });
  const totalPremium = total(lines, 'totalPremium');
  return {
    schedule: schedule.type,
    payments: payments.length,
    lines: lines.map((line) => ({
      ...line,
      title: covers.find(({ id }) => id === line.coverGroup)?.title,
    })),
    premium: total(lines, 'premium'),
    taxAmount: total(lines, 'taxAmount'),
    totalPremium,
    fees,
    firstPayment: firstPayment(schedule, fees),
    fullPayment: fullPayment(schedule),
    instalments: schedule.instalments && instalmentsData(schedule.instalments),
    later: payments.find((payment) => payment.totalPremium !== totalPremium),
    termTotal: sum(payments.map((payment) => payment.totalPremium)),
  };
}
