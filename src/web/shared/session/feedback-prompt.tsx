import { useEffect, useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button, Modal } from '#renderer/react/index.ts';
import type { Feedback } from '#schemas/generated/api.ts';
import { useApi } from '#web/api/client/client.ts';
import { linkTo } from '#web/ui/link-to.ts';
import { useSite } from '#web/ui/site.ts';
import { reportError } from './error-reporting.ts';
import { useViewer } from './session.ts';
import './feedback-prompt.css';

const delayMs = 2000;
const ratings = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** `tags` name the occasion, and each occasion is asked about once. */
type Occasion = Pick<Feedback, 'type' | 'tags'>;

function claimFirstAsk({ type, tags }: Occasion): boolean {
  const key = `coverform.feedback.${type}.${Object.values(tags ?? {}).join('.')}`;
  try {
    if (localStorage.getItem(key)) return false;
    localStorage.setItem(key, 'asked');
  } catch {
    // Without storage the session ends with the page, so there is no second time.
  }
  return true;
}

interface PromptProps extends Occasion {
  /** Asks in the page, where a modal would hide something that the customer needs. */
  inline?: boolean;
}

interface QuestionProps {
  inline?: boolean;
  type: Feedback['type'];
  onSend: (rating: number, comment: string) => void;
  onClose: () => void;
}

/** It is no form element, so that Enter can never send a comment half written. */
function Question({ type, inline, onSend, onClose }: QuestionProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const [rating, setRating] = useState<number>();
  const [comment, setComment] = useState('');
  const [tried, setTried] = useState(false);
  const actions = (
    <>
      <Button
        disabled={!rating}
        onClick={() => rating && onSend(rating, comment)}
        onBlockedClick={() => setTried(true)}
      >
        {t('feedback.send')}
      </Button>
      <Button variant="text" onClick={onClose}>
        {t('feedback.skip')}
      </Button>
    </>
  );
  const questions = (
    <div className="feedback">
      <fieldset aria-describedby={`${id}-scale`}>
        <legend>{t(`feedback.question.${type}`)}</legend>
        <p id={`${id}-scale`} className="small muted">
          {t('feedback.scale')}
        </p>
        <div className="feedback-ratings">
          {ratings.map((value) => (
            <label key={value}>
              <input type="radio" name={id} onChange={() => setRating(value)} />
              {value}
            </label>
          ))}
        </div>
        {tried && !rating && <p role="alert">{t('feedback.required')}</p>}
      </fieldset>
      <div>
        <label htmlFor={id}>{t('feedback.comment')}</label>
        <textarea id={id} rows={3} onChange={({ target }) => setComment(target.value)} />
      </div>
    </div>
  );
  return inline ? (
    <section className="card stack" aria-labelledby={`${id}-title`}>
      <h2 id={`${id}-title`} className="card-heading">
        {t('feedback.title')}
      </h2>
      {questions}
      <div className="actions">{actions}</div>
    </section>
  ) : (
    <Modal open tall title={t('feedback.title')} actions={actions} onClose={onClose}>
      {questions}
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

  function send(rating: number, comment: string): void {
    const body: Feedback = { ...occasion, rating, comment };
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
