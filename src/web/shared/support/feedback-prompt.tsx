import { useEffect, useId, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button, countFrom, Modal } from '#renderer/react/index.ts';
import type { Feedback } from '#schemas/generated/api.ts';
import type { Answers, Form } from '#schemas/generated/config.ts';
import { useApi } from '#web/api/client/client.ts';
import { browserStorage } from '#web/api/client/storage.ts';
import { AppForm } from '#web/shared/forms/app-form.tsx';
import { reportError } from '#web/shared/messages/error-reporting.ts';
import { useViewer } from '#web/shared/session/session.ts';
import { linkTo } from '#web/ui/link-to.ts';
import { useSite } from '#web/ui/site.ts';
import './feedback-prompt.css';

const delayMs = 2000;
const form: Form = {
  id: 'feedback',
  inputs: [
    {
      name: 'rating',
      type: 'choice',
      schema: { enum: countFrom(1, 10) },
      validation: { required: true },
      meta: { columns: 5 },
    },
    { name: 'comment', type: 'text', schema: { maxLength: 20_000 }, meta: { multiline: true } },
  ],
};

/** `tags` name the occasion, and each occasion is asked about once. */
type Occasion = Pick<Feedback, 'type' | 'tags'>;

function claimFirstAsk({ type, tags }: Occasion): boolean {
  const key = `coverform.feedback.${type}.${Object.values(tags ?? {}).join('.')}`;
  const isFirst = !browserStorage.get(key);
  browserStorage.set(key, 'asked');
  return isFirst;
}

interface PromptProps extends Occasion {
  /** Asks in the page, where a modal would hide something that the customer needs. */
  inline?: boolean;
}

interface QuestionProps {
  inline?: boolean;
  type: Feedback['type'];
  onSend: (answers: Answers) => Promise<void>;
  onClose: () => void;
}

/** Enter on a rating would send the form before its comment is written. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

function Question({ type, inline, onSend, onClose }: QuestionProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const questions = useMemo(
    () => ({
      rating: {
        label: t(`feedback.question.${type}`),
        hint: t('feedback.scale'),
        errors: { required: t('feedback.required') },
      },
      comment: { label: t('feedback.comment') },
    }),
    [t, type],
  );
  const asked = (
    <div className="feedback compact-form" onKeyDown={ignoreEnter}>
      <AppForm
        form={form}
        questions={questions}
        submitLabel={t('feedback.send')}
        actions={
          <Button variant="text" onClick={onClose}>
            {t('feedback.skip')}
          </Button>
        }
        onSubmit={onSend}
      />
    </div>
  );
  return inline ? (
    <section className="card stack" aria-labelledby={`${id}-title`}>
      <h2 id={`${id}-title`} className="card-heading">
        {t('feedback.title')}
      </h2>
      {asked}
    </section>
  ) : (
    <Modal open tall title={t('feedback.title')} onClose={onClose}>
      {asked}
    </Modal>
  );
}

function Thanks({ rating, onClose }: { rating: number; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const review = useSite().feedback?.review;
  const reviewUrl = review?.ratings.includes(rating) ? review.url : undefined;
  const actions = reviewUrl ? (
    <Button component={Link} {...linkTo(reviewUrl)} onClick={onClose}>
      {t('feedback.review.action')}
    </Button>
  ) : (
    <Button onClick={onClose}>{t('feedback.thanks.action')}</Button>
  );
  return (
    <Modal open title={t('feedback.thanks.title')} actions={actions} onClose={onClose}>
      <p>{t(reviewUrl ? 'feedback.review.text' : 'feedback.thanks.text')}</p>
    </Modal>
  );
}

function Prompt({ inline, ...occasion }: PromptProps): ReactNode {
  const api = useApi();
  const [open, setOpen] = useState(false);
  const [sent, setSent] = useState<number>();
  const [first] = useState(occasion);
  useEffect(() => {
    const timer = setTimeout(() => setOpen(claimFirstAsk(first)), delayMs);
    return () => clearTimeout(timer);
  }, [first]);

  async function send(answers: Answers): Promise<void> {
    const rating = Number(answers.rating);
    const comment = typeof answers.comment === 'string' ? answers.comment : '';
    const body = { ...occasion, rating, comment };
    api.post('/api/insights/feedback', { body, background: true }).catch(reportError);
    setSent(rating);
  }

  if (!open) return null;
  const close = (): void => setOpen(false);
  if (sent) return <Thanks rating={sent} onClose={close} />;
  return <Question type={occasion.type} inline={inline} onSend={send} onClose={close} />;
}

/** Asks a customer, a moment after the page shows, to rate what they have just done. */
export function FeedbackPrompt(occasion: PromptProps): ReactNode {
  const { feedback } = useSite();
  const viewer = useViewer();
  return feedback?.types.includes(occasion.type) && !viewer.admin && <Prompt {...occasion} />;
}
