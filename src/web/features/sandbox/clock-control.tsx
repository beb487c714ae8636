import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { addDays, addMonths, type LocalDate } from '#foundation/calendar.ts';
import { dateAt, startOfDay } from '#foundation/zone.ts';
import { Button } from '#renderer/react/index.ts';
import { publicApi } from '#web/api/client/calls.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useSite } from '#web/ui/site.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

/** Moving the clock, or living a demo customer's past, may run a year of bills. */
export const passingTimeMs = 5 * 60_000;

const path = '/sandbox/clock';
const morningMs = 9 * 3_600_000;
/** The clock never goes back, so a slip in the year must not be obeyed. */
const furthestMonths = 60;

export function ClockControl(): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useSite().formats;
  const { moment } = useFormatters();
  const id = useId();
  const [typed, setTyped] = useState('');
  const { data: clock } = useSWR(path, () => publicApi.get(path));
  const { run, pending } = useAction(async (day: LocalDate) => {
    const now = new Date(startOfDay(day, timeZone).getTime() + morningMs);
    await publicApi.post(path, { body: { now: now.toISOString() }, timeoutMs: passingTimeMs });
    location.reload();
  });
  if (!clock) return <Skeleton height="16rem" />;

  const today = dateAt(new Date(clock.now), timeZone);
  const steps = [
    ['day', addDays(today, 1)],
    ['week', addDays(today, 7)],
    ['month', addMonths(today, 1)],
    ['year', addMonths(today, 12)],
  ] as const;
  return (
    <div className="stack sandbox-clock">
      <p>
        <strong>{t('sandbox.clock.now', { moment: moment(clock.now) })}</strong>
      </p>
      <p className="muted" role="status">
        {t(`sandbox.clock.${pending ? 'moving' : 'intro'}`)}
      </p>
      <div className="sandbox-steps">
        {steps.map(([step, day]) => (
          <button key={step} aria-disabled={pending} onClick={() => run(day)}>
            {t(`sandbox.clock.${step}`)}
          </button>
        ))}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          run(typed);
        }}
      >
        <label htmlFor={id}>{t('sandbox.clock.date')}</label>
        <input
          id={id}
          type="date"
          required
          min={addDays(today, 1)}
          max={addMonths(today, furthestMonths)}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" layout="small" loading={pending}>
          {t('sandbox.clock.go')}
        </Button>
      </form>
    </div>
  );
}
