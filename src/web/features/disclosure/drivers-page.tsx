import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { InsuredProfile } from '#schemas/generated/api.ts';
import { useDriversSeen } from '#web/shared/forms/drafts.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { sectionPath } from '#web/shared/navigation/paths.ts';
import { AddDriver, DriverRow } from '#web/shared/proposal/driver-row.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { fullNameOf } from '#web/shared/proposal/proposal-details.ts';
import { ConfirmModal } from '#web/ui/confirm-modal.tsx';
import { IconRows } from '#web/ui/lists/icon-row.tsx';
import { Badge, Notice } from '#web/ui/notice.tsx';
import { DisclosurePage } from './disclosure-page.tsx';
import { useSection } from './use-section.ts';

function Driver({ driver, editPath }: { driver: InsuredProfile; editPath: string }): ReactNode {
  const { t } = useTranslation();
  const { save } = useOpenProposal();
  const [confirming, setConfirming] = useState(false);
  const name = fullNameOf(driver) ?? t('disclosure.drivers.noName');
  const removal = useAction(async () => {
    await save({ changes: [{ changeType: 'REMOVE_PROFILE', profileCode: driver.profileCode }] });
    showSnackbar(t('disclosure.drivers.removed', { name }));
    // The button that had focus has gone with its row.
    document.querySelector('h1')?.focus({ preventScroll: true });
  });
  return (
    <DriverRow {...{ driver, name, editPath }} onRemove={() => setConfirming(true)}>
      {!driver.complete && <Badge tone="warning">{t('disclosure.drivers.incomplete')}</Badge>}
      {confirming && (
        <ConfirmModal
          title={
            fullNameOf(driver)
              ? t('disclosure.drivers.confirm.title', { name })
              : t('disclosure.drivers.confirm.unnamed')
          }
          text={t('disclosure.drivers.confirm.text')}
          confirmLabel={t('disclosure.drivers.remove')}
          cancelLabel={t('disclosure.drivers.cancel')}
          pending={removal.pending}
          onConfirm={() => removal.run()}
          onClose={() => setConfirming(false)}
        />
      )}
    </DriverRow>
  );
}

export function DriversPage({ sectionId }: { sectionId: string }): ReactNode {
  const { t } = useTranslation();
  const { search } = useLocation();
  const { proposal, basePath, save } = useOpenProposal();
  const { back, applyRating, submitLabel, goOn, ...section } = useSection(sectionId);
  useDriversSeen(proposal.proposalCode, proposal.quote);
  const [triedToGoOn, setTriedToGoOn] = useState(false);
  const finish = useAction(async () => goOn(applyRating ? await save({ applyRating }) : proposal));
  const profiles = proposal.quote.insuredProfiles;
  const others = profiles.filter(({ policyholder }) => !policyholder);
  const hasGaps = others.some(({ complete }) => !complete);
  const profilePath = `${sectionPath(basePath, sectionId)}/profile`;
  return (
    <DisclosurePage sectionId={sectionId} back={back}>
      <div className="stack">
        <IconRows>
          {profiles.map((driver) => (
            <Driver
              key={driver.profileCode}
              driver={driver}
              editPath={`${profilePath}/${driver.profileCode}${search}`}
            />
          ))}
        </IconRows>
        <AddDriver section={section} count={others.length} to={`${profilePath}${search}`} />
        {hasGaps && triedToGoOn && <Notice tone="error">{t('disclosure.drivers.gaps')}</Notice>}
      </div>
      <div className="actions">
        <Button
          disabled={hasGaps}
          loading={finish.pending}
          onClick={() => finish.run()}
          onBlockedClick={() => setTriedToGoOn(true)}
        >
          {submitLabel}
        </Button>
      </div>
    </DisclosurePage>
  );
}
