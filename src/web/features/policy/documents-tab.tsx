import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/react/index.ts';
import type { Policy, PolicyDocument } from '#schemas/generated/api.ts';
import { unlessMissing } from '#web/api/client/api-error.ts';
import { useApi } from '#web/api/client/client.ts';
import { usePolicyDocuments } from '#web/api/documents.ts';
import { usePolicies } from '#web/api/policies.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { DocumentList } from '#web/ui/lists/document-list.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

/** Browsers allow a new tab only during the click, so it opens blank before its address is known. */
async function openInNewTab(locate: () => Promise<string | undefined>): Promise<void> {
  const tab = window.open();
  let location: string | undefined;
  try {
    if (tab) tab.opener = null;
    location = await locate();
  } finally {
    if (location) (tab ?? window).location.assign(location);
    else tab?.close();
  }
}

function UnavailableModal({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal open title={t('documents.unavailable.title')} actions={<ChatButton />} onClose={onClose}>
      <div className="stack">
        <p>{t('documents.unavailable.text')}</p>
        <p>
          {t('documents.unavailable.checkText')}{' '}
          <a href={t('documents.unavailable.checkUrl')} target="_blank" rel="noreferrer">
            {t('documents.unavailable.check')}{' '}
            <span className="visually-hidden">{t('documents.newTab')}</span>
          </a>
        </p>
      </div>
    </Modal>
  );
}

function TermDocuments({ policy }: { policy: Policy }): ReactNode {
  const api = useApi();
  const documents = usePolicyDocuments(policy);
  const [unavailable, setUnavailable] = useState(false);
  const open = useAction(({ docId, contentType }: PolicyDocument) =>
    openInNewTab(async () => {
      const path = { policyId: policy.policyId, docId };
      const link = await api
        .get('/api/documents/policy/{policyId}/{docId}', {
          path,
          query: { documentType: contentType },
        })
        .catch(unlessMissing);
      setUnavailable(!link);
      return link?.location;
    }),
  );
  return (
    <>
      <DocumentList
        documents={documents}
        opener={(document, name) => (
          <button type="button" className="link-button" onClick={() => open.run(document)}>
            {name}
          </button>
        )}
      />
      {unavailable && <UnavailableModal onClose={() => setUnavailable(false)} />}
    </>
  );
}

function EarlierTerms(): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormatters();
  const { policyNumber, renewalCycle } = useOpenPolicy().policy;
  const { data: policies = [] } = usePolicies();
  return policies
    .filter((term) => term.policyNumber === policyNumber && term.renewalCycle < renewalCycle)
    .map((term) => (
      <section key={term.policyId} className="stack">
        <h2>{t('renewal.earlierTerm', { date: day(term.policyDetail.inceptedAt) })}</h2>
        <TermDocuments policy={term} />
      </section>
    ));
}

export default function DocumentsTab(): ReactNode {
  const { policy } = useOpenPolicy();
  const { t } = useTranslation();
  return (
    <>
      <section className="stack">
        <h2>{t('policy.documents.heading')}</h2>
        <p className="muted">{t('policy.documents.text')}</p>
        <TermDocuments policy={policy} />
      </section>
      {policy.sourcePolicy && <EarlierTerms />}
    </>
  );
}
