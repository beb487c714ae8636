import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, useNavigate, useParams } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { keeperFor, useDriverTarget } from '#web/shared/forms/drafts.ts';
import { sectionPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ProposalForm } from '#web/shared/proposal/proposal-form.tsx';
import { DisclosurePage } from './disclosure-page.tsx';
import { useSection } from './use-section.ts';

/** One additional driver's questions. A new driver exists only once they are submitted. */
export function DriverPage({ sectionId }: { sectionId: string }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { search, hash } = useLocation();
  const { profileCode } = useParams();
  const { proposal, basePath } = useOpenProposal();
  const { form, wording, back, goOn } = useSection(sectionId);
  const driver = useDriverTarget(proposal.proposalCode, proposal.quote, profileCode);
  const { forget } = keeperFor(proposal.proposalCode, sectionId, driver);
  const listPath = `${sectionPath(basePath, sectionId)}${search}`;
  const isFull = driver.isNew && driver.entry >= (form.repeat?.max ?? 0);
  // Someone who came to change one answer goes straight back, not by way of the list.
  const exit = hash && back ? back : { text: wording.title, to: listPath };

  if (driver.entry === -1 || isFull) return <Navigate to={listPath} replace />;
  return (
    <DisclosurePage
      sectionId={sectionId}
      heading={wording.entryHeading ?? wording.title}
      back={exit}
    >
      <ProposalForm
        formId={sectionId}
        profile={driver}
        submitLabel={t('disclosure.drivers.save', { entry: wording.entry })}
        actions={
          <Button variant="text" component={Link} to={exit.to} onClick={forget}>
            {t('disclosure.drivers.cancel')}
          </Button>
        }
        onSaved={hash ? goOn : () => navigate(listPath, { replace: true })}
      />
    </DisclosurePage>
  );
}
