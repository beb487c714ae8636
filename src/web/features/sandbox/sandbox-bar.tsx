import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import useSWRImmutable from 'swr/immutable';
import { formatDate } from '#foundation/format.ts';
import { Modal } from '#renderer/react/index.ts';
import type { SandboxSample, SandboxSamples } from '#schemas/generated/api.ts';
import { publicApi } from '#web/api/client/calls.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { adminPath } from '#web/shared/navigation/paths.ts';
import { useSession } from '#web/shared/session/session.ts';
import { Icon } from '#web/ui/icon.tsx';
import { useSite } from '#web/ui/site.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { ClockControl } from './clock-control.tsx';
import { DemoCustomers } from './demo-customers.tsx';
import { enterAs } from './enter-as.ts';
import './sandbox-bar.css';

const kinds: (keyof SandboxSamples)[] = [
  'plates',
  'postcodes',
  'lastNames',
  'cards',
  'bankAccounts',
  'payers',
];

function Samples({ onCopied }: { onCopied: () => void }): ReactNode {
  const { t } = useTranslation();
  const { data: samples } = useSWRImmutable('samples', () => publicApi.get('/sandbox/samples'));

  async function copy({ value }: SandboxSample): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      showSnackbar(t('sandbox.bar.copied', { value }));
      onCopied();
    } catch {
      showSnackbar(t('sandbox.bar.notCopied', { value }));
    }
  }

  if (!samples) return <Skeleton height="30rem" />;
  return kinds.map((kind) => (
    <section key={kind} className="sandbox-samples">
      <h3 className="eyebrow">{t(`sandbox.bar.${kind}`)}</h3>
      {samples[kind].map((sample) => (
        <p key={sample.value}>
          <button
            aria-label={t('sandbox.bar.copy', { value: sample.value })}
            onClick={() => void copy(sample)}
          >
            {sample.value}
            <Icon name="copy" />
          </button>
          <span>
            {t(`sandbox.samples.${sample.note}`, { defaultValue: '', name: sample.name })}
          </span>
        </p>
      ))}
    </section>
  ));
}

async function becomeAdmin(): Promise<void> {
  enterAs(await publicApi.post('/sandbox/admin'), adminPath, true);
}

/** Signs in as an admin who holds every permission. */
function DemoAdmin(): ReactNode {
  const { t } = useTranslation();
  const { adminSignIn } = useSite();
  const { admin } = useSession();
  const entering = useAction(becomeAdmin);
  if (!adminSignIn || admin) return null;
  return (
    <button className="link-button" aria-label={t('admin.demo')} onClick={() => entering.run()}>
      <Icon name="lock" />
      <span>{t('admin.bar.name')}</span>
    </button>
  );
}

type Panel = 'customers' | 'clock' | 'samples';

export default function SandboxBar(): ReactNode {
  const { t } = useTranslation();
  const { today, formats } = useSite();
  const [open, setOpen] = useState<Panel>();
  const close = (): void => setOpen(undefined);
  const opener = (panel: Panel) =>
    ({
      className: 'link-button',
      'aria-haspopup': 'dialog',
      onClick: () => setOpen(panel),
    }) as const;
  return (
    <section className="sandbox-bar site-width" aria-label={t('sandbox.bar.name')}>
      <p>
        <strong>{t('sandbox.bar.name')}</strong> <span>{t('sandbox.bar.notice')}</span>
      </p>
      <button {...opener('clock')}>
        <Icon name="calendar" />
        <span>{t('sandbox.clock.open', { date: formatDate(today, formats, 'short') })}</span>
      </button>
      <button {...opener('customers')}>
        <Icon name="person" />
        <span>{t('sandbox.customers.open')}</span>
      </button>
      <DemoAdmin />
      <a className="link-button" href="/sandbox/mail" target="_blank">
        <Icon name="mail" />
        <span>{t('inbox.link')}</span>
      </a>
      <a className="link-button" href="/sandbox/receiver" target="_blank">
        <Icon name="external" />
        <span>{t('receiver.link')}</span>
      </a>
      <button {...opener('samples')}>
        <Icon name="copy" />
        <span>{t('sandbox.bar.open')}</span>
      </button>
      <Modal open={open === 'clock'} title={t('sandbox.clock.title')} onClose={close}>
        <ClockControl />
      </Modal>
      <Modal open={open === 'customers'} title={t('sandbox.customers.open')} onClose={close}>
        <DemoCustomers />
      </Modal>
      <Modal tall open={open === 'samples'} title={t('sandbox.bar.open')} onClose={close}>
        <div className="stack">
          <Samples onCopied={close} />
        </div>
      </Modal>
    </section>
  );
}
