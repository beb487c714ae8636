import type { TFunction } from 'i18next';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { countFrom } from '#renderer/react/index.ts';
import type { Answers, Input } from '#schemas/generated/config.ts';
import { AppForm } from '#web/shared/forms/app-form.tsx';
import { FormModal } from '#web/shared/forms/form-modal.tsx';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { IconRow } from '#web/ui/lists/icon-row.tsx';

/** A payment day must be one that every month has. */
const choices = { paymentDay: countFrom(1, 28), billingDay: countFrom(1, 31) };

interface DayProps {
  /** Also the key of its words. */
  kind: keyof typeof choices;
  day: number | undefined;
  choose: (day: number) => Promise<void>;
}

const ordinal = (t: TFunction, day: number): string =>
  t(`paying.ordinals.${day}`, { defaultValue: String(day) });

function DayModal({ kind, day, choose, onClose }: DayProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const asked = useMemo(() => {
    const days = choices[kind];
    const input: Input = {
      name: 'day',
      type: 'choice',
      schema: { enum: days },
      validation: { required: true },
    };
    const words = {
      label: t(`paying.${kind}.question`),
      hint: t(`paying.${kind}.hint`),
      placeholder: t('paying.day.placeholder'),
      options: Object.fromEntries(days.map((each) => [each, ordinal(t, each)])),
    };
    return {
      form: { id: kind, inputs: [input] },
      questions: { day: words },
      saved: day && { day },
    };
  }, [kind, day, t]);

  async function submit(given: Answers): Promise<void> {
    const chosen = Number(given.day);
    if (chosen !== day) await choose(chosen);
    showSnackbar(t(`paying.${kind}.saved`, { day: ordinal(t, chosen) }));
    onClose();
  }

  return (
    <FormModal title={t(`paying.${kind}.title`)} onClose={onClose}>
      <AppForm {...asked} submitLabel={t(`paying.${kind}.confirm`)} onSubmit={submit} />
    </FormModal>
  );
}

/** A day of the month, with the way to change it. */
export function DayRow({ kind, choose, ...given }: DayProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const day = choices[kind].find((each) => each === given.day);
  const change = (
    <button
      type="button"
      className="link-button"
      aria-label={t(`paying.${kind}.title`)}
      onClick={() => setOpen(true)}
    >
      {t('form.change')}
    </button>
  );
  return (
    <IconRow icon="calendar" title={t(`paying.${kind}.label`)} actions={change}>
      <p className="muted">
        {day ? t('paying.day.each', { day: ordinal(t, day) }) : t('paying.day.placeholder')}
      </p>
      {isOpen && <DayModal kind={kind} day={day} choose={choose} onClose={() => setOpen(false)} />}
    </IconRow>
  );
}
