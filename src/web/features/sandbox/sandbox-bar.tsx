import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import useSWRImmutable from 'swr/immutable';
import { Modal } from '#renderer/react/modal.tsx';
import type { SandboxSample, SandboxSamples } from '#schemas/generated/api.ts';
import { fetchJson } from '#web/api/http.ts';
import { showSnackbar } from '#web/app/messages.ts';
import { Icon } from '#web/ui/icon.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { DemoAdmin } from './demo-admin.tsx';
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
  const { data: samples } = useSWRImmutable('/sandbox/samples', fetchJson<SandboxSamples>);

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
          <span>{t(`sandbox.samples.${sample.note}`)}</span>
        </p>
      ))}
    </section>
  ));
}

export function SandboxBar(): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <section className="sandbox-bar site-width" aria-label={t('sandbox.bar.name')}>
      <p>
        <strong>{t('sandbox.bar.name')}</strong> {t('sandbox.bar.notice')}
      </p>
      <DemoAdmin />
      <a className="link-button" href="/sandbox/mail" target="_blank">
        {t('inbox.link')}
      </a>
      <button className="link-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('sandbox.bar.open')}
      </button>
      <Modal tall open={open} title={t('sandbox.bar.open')} onClose={close}>
        <div className="stack">
          <Samples onCopied={close} />
        </div>
      </Modal>
    </section>
  );
}
