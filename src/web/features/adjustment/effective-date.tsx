import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { daysBetween, type LocalDate } from '#foundation/calendar.ts';
import { formatDate } from '#foundation/format.ts';
import { startOfDay } from '#foundation/zone.ts';
import type { EffectiveDays, PolicyVersion } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { FormModal } from '#web/shared/forms/form-modal.tsx';
import { LocaleForm, type LocaleFormDefinition } from '#web/shared/forms/locale-form.tsx';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { useSite } from '#web/ui/site.ts';
import './effective-date.css';

function formFor(
  { firstDay, lastDay, daysAhead }: EffectiveDays,
  today: LocalDate,
): LocaleFormDefinition {
  const bound = (day: LocalDate): { days: number } => ({ days: daysBetween(today, day) });
  const choices = firstDay > today ? ['inception', 'other'] : ['now', 'inception', 'other'];
  return {
    id: 'effective',
    words: 'admin.effective',
    inputs: [
      { name: 'when', type: 'choice', schema: { enum: choices }, validation: { required: true } },
      {
        name: 'date',
        type: 'date',
        conditional: { input: 'when', equals: 'other' },
        validation: {
          required: true,
          earliest: { beforeInception: bound(firstDay) },
          latest: { afterRenewal: bound(lastDay), tooFarAhead: { days: daysAhead } },
        },
      },
    ],
  };
}

/** The policy as it stands on the day that an admin has chosen, or else as it stands now. */
export function useVersionOn(day: LocalDate | undefined): PolicyVersion {
  const { timeZone } = useSite().formats;
  const { management, currentPolicyVersion, today } = useOpenPolicy().policy;
  const { days, timeline = [] } = management?.dating ?? {};
  if (day && day === days?.firstDay) return timeline[0] ?? currentPolicyVersion;
  if (day === undefined || day === today) return currentPolicyVersion;
  const midnight = startOfDay(day, timeZone);
  const holding = timeline.findLast(({ startedAt }) => new Date(startedAt) <= midnight);
  return holding ?? currentPolicyVersion;
}

interface EffectiveDateProps {
  days: EffectiveDays;
  /** Undefined is as soon as can be. */
  day: LocalDate | undefined;
  onChoose: (day: LocalDate | undefined) => void;
}

export function EffectiveDate({ days, day, onChoose }: EffectiveDateProps): ReactNode {
  const { t } = useTranslation();
  const { formats } = useSite();
  const { today } = useOpenPolicy().policy;
  const [open, setOpen] = useState(false);
  const form = useMemo(() => formFor(days, today), [days, today]);
  const words = useMemo(() => ({ days: days.daysAhead }), [days]);
  const shown = day ?? (days.firstDay > today ? days.firstDay : undefined);

  async function choose({ when, date }: Answers): Promise<void> {
    if (when === 'inception') onChoose(days.firstDay);
    else onChoose(typeof date === 'string' ? date : undefined);
    setOpen(false);
  }

  return (
    <div className="spread spread-wrap effective-date">
      <p>
        {shown
          ? t('admin.effective.dated', { date: formatDate(shown, formats) })
          : t('admin.effective.immediate')}
      </p>
      <button type="button" className="link-button" onClick={() => setOpen(true)}>
        {t('admin.effective.change')}
      </button>
      <FormModal open={open} title={t('admin.effective.title')} onClose={() => setOpen(false)}>
        <LocaleForm form={form} values={words} today={today} onSubmit={choose} />
      </FormModal>
    </div>
  );
}
