import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, useNavigate, useParams } from 'react-router-dom';
import { pagesOf } from '#renderer/engine/index.ts';
import { Button } from '#renderer/react/index.ts';
import type { InsuredProfile, Proposal } from '#schemas/generated/api.ts';
import { keeperFor, useDriverTarget } from '#web/shared/forms/drafts.ts';
import { sectionPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { fullNameOf } from '#web/shared/proposal/proposal-details.ts';
import { ProposalForm } from '#web/shared/proposal/proposal-form.tsx';
import { DisclosurePage } from './disclosure-page.tsx';
import { PagedSheet } from './pages/paged-sheet.tsx';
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
  const submitLabel = t('disclosure.drivers.save', { entry: wording.entry });
  const leave = hash ? goOn : () => void navigate(listPath, { replace: true });
  if (pagesOf(form).length > 0) {
    const profileIn = ({ quote }: Proposal): InsuredProfile | undefined =>
      quote.insuredProfiles.find((one) =>
        driver.isNew ? one.draftId === driver.draftId : one.profileCode === driver.profileCode,
      );
    const saved = profileIn(proposal);
    return (
      <PagedSheet
        {...{ sectionId, driver, submitLabel }}
        pathIn={(each) =>
          `${sectionPath(basePath, sectionId)}/profile/${profileIn(each)?.profileCode}`
        }
        caption={(saved && fullNameOf(saved)) ?? wording.entryHeading}
        back={exit}
        applyRating={false}
        leave={leave}
      />
    );
  }
  return (
    <DisclosurePage
      sectionId={sectionId}
      heading={wording.entryHeading ?? wording.title}
      back={exit}
    >
      <ProposalForm
        formId={sectionId}
        profile={driver}
        submitLabel={submitLabel}
        actions={
          <Button variant="text" component={Link} to={exit.to} onClick={forget}>
            {t('disclosure.drivers.cancel')}
          </Button>
        }
        onSaved={leave}
      />
    </DisclosurePage>
  );
}
