import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evidenceForm } from '#domain/purchase/evidence.ts';
import { valueAt } from '#foundation/data.ts';
import type { CheckOutcome } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { useApi } from '#web/api/client/client.ts';
import { LocaleForm, type LocaleFormDefinition } from '#web/shared/forms/locale-form.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { Notice } from '#web/ui/notice.tsx';

const form: LocaleFormDefinition = { ...evidenceForm, words: 'obstacles.evidence' };

/** Sends staff the documents that may clear a failed check. */
export function Evidence({ review }: Pick<CheckOutcome, 'review'>): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { proposalCode } = useOpenProposal().proposal;
  const holder = useMemo(() => ({ proposalCode }), [proposalCode]);
  const [isSent, setSent] = useState(review === 'evidenceSent');

  async function send(answers: Answers): Promise<void> {
    const fileIds = Object.values(answers)
      .map((file) => valueAt(file, ['fileId']))
      .filter((id) => typeof id === 'string');
    await api.post('/api/proposals/{proposalCode}/evidence', { path: holder, body: { fileIds } });
    setSent(true);
  }

  return (
    <div className="compact-form" aria-live="polite">
      {isSent ? (
        <Notice tone="success" heading={t('uploads.confirmation.heading')}>
          {t('obstacles.evidence.sent')}{' '}
          <button className="link-button" onClick={() => setSent(false)}>
            {t('obstacles.evidence.more')}
          </button>
        </Notice>
      ) : (
        <LocaleForm form={form} holder={holder} onSubmit={send} />
      )}
    </div>
  );
}
