import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, useNavigate, useParams } from 'react-router-dom';
import { newProfile } from '#domain/proposal/form-changes.ts';
import { Button } from '#renderer/react/button.tsx';
import { useOpenProposal } from '#web/app/open-proposal.tsx';
import { sectionPath } from '#web/app/paths.ts';
import { ProposalForm } from '#web/app/proposal-form.tsx';
import { DisclosurePage } from './disclosure-page.tsx';
import { useSection } from './use-section.ts';

/** One additional driver's questions. A new driver exists only once they are submitted. */
export function DriverPage({ sectionId }: { sectionId: string }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { search, hash } = useLocation();
  const { profileCode } = useParams();
  const { disclosure, basePath } = useOpenProposal();
  const { form, wording, back, goOn } = useSection(sectionId);
  // Saving a new driver lengthens the list a moment before this page is left.
  const [countOnArrival] = useState(disclosure.others.length);
  const entry = profileCode
    ? disclosure.others.findIndex((other) => other.profileCode === profileCode)
    : countOnArrival;
  const listPath = `${sectionPath(basePath, sectionId)}${search}`;
  const isFull = !profileCode && entry >= (form.repeat?.max ?? 0);
  // Someone who came to change one answer goes straight back, not by way of the list.
  const exit = hash && back ? back : { text: wording.title, to: listPath };

  if (entry === -1 || isFull) return <Navigate to={listPath} replace />;
  return (
    <DisclosurePage
      sectionId={sectionId}
      heading={wording.entryHeading ?? wording.title}
      back={exit}
    >
      <ProposalForm
        formId={sectionId}
        profile={{ ...(profileCode ? { profileCode } : newProfile), entry }}
        submitLabel={t('disclosure.drivers.save', { entry: wording.entry })}
        actions={
          <Button variant="text" component={Link} to={exit.to}>
            {t('disclosure.drivers.cancel')}
          </Button>
        }
        onSaved={hash ? goOn : () => navigate(listPath, { replace: true })}
      />
    </DisclosurePage>
  );
}
