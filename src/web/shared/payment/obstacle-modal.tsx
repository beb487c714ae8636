import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { textFor } from '#domain/proposal/state/disclosure.ts';
import { Button, Modal } from '#renderer/react/index.ts';
import type { CheckOutcome } from '#schemas/generated/api.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { homePath, screenPath, sectionPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { useSession } from '#web/shared/session/session.ts';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { TickList } from '#web/ui/lists/tick-list.tsx';
import { useSite } from '#web/ui/site.ts';
import { useOptionalText } from '#web/ui/words/use-optional-text.ts';
import { Evidence } from './evidence.tsx';
import type { Obstacle } from './obstacles.ts';

interface Closable {
  onClose: () => void;
}

type Failed = Closable & Pick<CheckOutcome, 'review'>;

function IdentityFailed({ review, onClose }: Failed): ReactNode {
  const { t } = useTranslation();
  const { email } = useSite().support;
  const reference = useOpenProposal().proposal.externalReference;
  const subject = encodeURIComponent(t('obstacles.identity.subject', { reference }));
  return (
    <Modal open tall title={t('obstacles.identity.title')} onClose={onClose}>
      <div className="stack">
        <p>{t('obstacles.identity.text', { email })}</p>
        <TickList items={[t('obstacles.identity.licence'), t('obstacles.identity.bill')]} />
        <Evidence review={review} />
        <p className="muted">
          <a href={`mailto:${email}?subject=${subject}`}>{t('obstacles.identity.write')}</a>
          {'. '}
          {t('obstacles.identity.next', { reference })}
        </p>
      </div>
    </Modal>
  );
}

function CheckRejected({ onClose }: Closable): ReactNode {
  const { t } = useTranslation();
  const reference = useOpenProposal().proposal.externalReference;
  return (
    <Modal
      open
      title={t('obstacles.verification.title')}
      actions={<ChatButton />}
      onClose={onClose}
    >
      <div className="stack">
        <p>{t('obstacles.evidence.rejected')}</p>
        <p className="muted">{t('obstacles.verification.next', { reference })}</p>
      </div>
    </Modal>
  );
}

function VerificationFailed({ failed, review, onClose }: Failed & { failed: string[] }): ReactNode {
  const { t } = useTranslation();
  const reference = useOpenProposal().proposal.externalReference;
  const optionalText = useOptionalText();
  const textOf = (check: string, part: 'name' | 'text'): string | undefined =>
    optionalText(`obstacles.verification.checks.${check}.${part}`);
  const [own] = failed.length === 1 ? failed.map((check) => textOf(check, 'text')) : [];
  return (
    <Modal
      open
      tall
      title={t('obstacles.verification.title')}
      actions={<ChatButton />}
      onClose={onClose}
    >
      <div className="stack">
        <p>{own ?? t('obstacles.verification.text')}</p>
        <div>
          <h3 className="eyebrow">{t('obstacles.verification.list', { count: failed.length })}</h3>
          <ul className="bullets">
            {failed.map((check) => (
              <li key={check}>{textOf(check, 'name') ?? t('obstacles.verification.other')}</li>
            ))}
          </ul>
        </div>
        <p className="muted">{t('obstacles.verification.next', { reference })}</p>
        <h3>{t('obstacles.evidence.heading')}</h3>
        <Evidence review={review} />
      </div>
    </Modal>
  );
}

function SignInToBuy({ onClose }: Closable): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { signIn } = useSession();
  const { disclosure, product, basePath } = useOpenProposal();
  const email = textFor(disclosure, product.roles.email);
  const leave = useAction(() => signIn({ email, returnTo: pathname }));
  const actions = (
    <>
      <Button loading={leave.pending} onClick={() => leave.run()}>
        {t('obstacles.conflict.signIn')}
      </Button>
      <Button
        variant="text"
        component={Link}
        to={screenPath(basePath, 'account')}
        onClick={onClose}
      >
        {t('obstacles.conflict.other')}
      </Button>
    </>
  );
  return (
    <Modal open tall title={t('obstacles.conflict.title')} actions={actions} onClose={onClose}>
      <p>{t('obstacles.conflict.text', { email })}</p>
    </Modal>
  );
}

function GoHome({ kind }: { kind: 'balance' | 'covered' }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const goHome = (): void => void navigate(homePath);
  const home = <Button onClick={goHome}>{t('obstacles.balance.home')}</Button>;
  return (
    <Modal open tall title={t(`obstacles.${kind}.title`)} actions={home} onClose={goHome}>
      <p>{t(`obstacles.${kind}.text`)}</p>
    </Modal>
  );
}

function OtherCar({ message, onClose }: Closable & { message: string }): ReactNode {
  const { t } = useTranslation();
  const { product, basePath } = useOpenProposal();
  const [name] = product.roles.registration.split('.');
  const section = product.sections.find(({ inputs }) => inputs.some((each) => each.name === name));
  const change = section && (
    <Button component={Link} to={sectionPath(basePath, section.id, 'summary')}>
      {t('summary.otherCar.link')}
    </Button>
  );
  return (
    <Modal open title={t('obstacles.plate.title')} actions={change} onClose={onClose}>
      <p>{message}.</p>
    </Modal>
  );
}

interface ObstacleModalProps extends Closable {
  obstacle: Obstacle;
  onRetry: () => Promise<void>;
}

export function ObstacleModal({ obstacle, onRetry, onClose }: ObstacleModalProps): ReactNode {
  const { t } = useTranslation();
  const retry = useAction(onRetry);
  const { kind } = obstacle;
  if ('review' in obstacle && obstacle.review === 'rejected')
    return <CheckRejected onClose={onClose} />;
  if (kind === 'identity') return <IdentityFailed {...obstacle} onClose={onClose} />;
  if (kind === 'verification') return <VerificationFailed {...obstacle} onClose={onClose} />;
  if (kind === 'plate') return <OtherCar {...obstacle} onClose={onClose} />;
  if (kind === 'conflict') return <SignInToBuy onClose={onClose} />;
  if (kind === 'balance' || kind === 'covered') return <GoHome kind={kind} />;
  const again = (
    <Button loading={retry.pending} onClick={() => retry.run()}>
      {t('shell.failure.retry')}
    </Button>
  );
  return (
    <Modal open title={t(`obstacles.${kind}.title`)} actions={again} onClose={onClose}>
      <p>{t(`obstacles.${kind}.text`)}</p>
    </Modal>
  );
}
