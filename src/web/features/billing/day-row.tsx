import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { valueAt } from '#foundation/data.ts';
import { countFrom, Form, Modal, RendererProvider } from '#renderer/react/index.ts';
import type { Answers, Input } from '#schemas/generated/config.ts';
import type { Product } from '#web/api/products.ts';
import { useProductRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { showError, showSnackbar } from '#web/shared/session/messages.ts';
import { IconRow } from '#web/ui/lists/icon-row.tsx';

/** A payment day must be one that every month has. */
const choices = { paymentDay: countFrom(1, 28), billingDay: countFrom(1, 31) };

interface DayProps {
  /** Also the key of its words. */
  kind: keyof typeof choices;
  day: number | undefined;
  choose: (day: number) => Promise<void>;
}

function DayModal({ kind, day, choose, onClose }: DayProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { policy, product } = useOpenPolicy();
  const asked = useMemo((): Product => {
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
      options: Object.fromEntries(days.map((each) => [each, t(`paying.ordinals.${each}`)])),
    };
    const wording = { [kind]: { title: t(`paying.${kind}.title`), questions: { day: words } } };
    return { ...product, sections: [{ id: kind, inputs: [input] }], forms: [], wording };
  }, [kind, product, t]);
  const renderer = useProductRenderer(asked, policy.today);
  const answers = useMemo(() => ({ [kind]: day ? { day } : {} }), [kind, day]);

  async function submit(given: Answers): Promise<void> {
    const chosen = Number(valueAt(given, ['day']));
    if (chosen !== day) await choose(chosen);
    showSnackbar(t(`paying.${kind}.saved`, { day: t(`paying.ordinals.${chosen}`) }));
    onClose();
  }

  return (
    <Modal open tall title={t(`paying.${kind}.title`)} onClose={onClose}>
      <div className="compact-form">
        <RendererProvider {...renderer}>
          <Form
            formId={kind}
            answers={answers}
            submitLabel={t(`paying.${kind}.confirm`)}
            onSubmit={(given) => submit(given).catch(showError)}
          />
        </RendererProvider>
      </div>
    </Modal>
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
        {day
          ? t('paying.day.each', { day: t(`paying.ordinals.${day}`) })
          : t('paying.day.placeholder')}
      </p>
      {isOpen && <DayModal kind={kind} day={day} choose={choose} onClose={() => setOpen(false)} />}
    </IconRow>
  );
}
