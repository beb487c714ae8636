import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { InsuredProfile } from '#schemas/generated/api.ts';
import { useDriversSeen } from '#web/shared/forms/drafts.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { fullNameOf } from '#web/shared/proposal/proposal-details.ts';
import { showSnackbar } from '#web/shared/session/messages.ts';
import { sectionPath } from '#web/shared/session/paths.ts';
import { useAction } from '#web/shared/session/use-action.ts';
import { ConfirmModal } from '#web/ui/confirm-modal.tsx';
import { Icon } from '#web/ui/icon.tsx';
import { IconRow, IconRows } from '#web/ui/lists/icon-row.tsx';
import { Badge, Notice } from '#web/ui/notice.tsx';
import { DisclosurePage } from './disclosure-page.tsx';
import { useSection } from './use-section.ts';

function DriverRow({ driver, editPath }: { driver: InsuredProfile; editPath: string }): ReactNode {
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
  if (driver.policyholder) {
    return (
      <IconRow icon="person" title={name}>
        <p className="small muted">{t('disclosure.drivers.policyholder')}</p>
      </IconRow>
    );
  }
  const actions = (
    <>
      <Link to={editPath} aria-label={t('disclosure.drivers.editNamed', { name })}>
        {t('disclosure.drivers.edit')}
      </Link>
      <button
        className="link-button"
        aria-label={t('disclosure.drivers.removeNamed', { name })}
        onClick={() => setConfirming(true)}
      >
        {t('disclosure.drivers.remove')}
      </button>
    </>
  );
  return (
    <IconRow icon="person" title={name} actions={actions}>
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
    </IconRow>
  );
}

export function DriversPage({ sectionId }: { sectionId: string }): ReactNode {
  const { t } = useTranslation();
  const { search } = useLocation();
  const { proposal, basePath, save } = useOpenProposal();
  const { form, wording, back, applyRating, submitLabel, goOn } = useSection(sectionId);
  useDriversSeen(proposal.proposalCode, proposal.quote);
  const [triedToGoOn, setTriedToGoOn] = useState(false);
  const finish = useAction(async () => goOn(applyRating ? await save({ applyRating }) : proposal));
  const profiles = proposal.quote.insuredProfiles;
  const others = profiles.filter(({ policyholder }) => !policyholder);
  const hasGaps = others.some(({ complete }) => !complete);
  const max = form.repeat?.max ?? 0;
  const profilePath = `${sectionPath(basePath, sectionId)}/profile`;
  return (
    <DisclosurePage sectionId={sectionId} back={back}>
      <div className="stack">
        <IconRows>
          {profiles.map((driver) => (
            <DriverRow
              key={driver.profileCode}
              driver={driver}
              editPath={`${profilePath}/${driver.profileCode}${search}`}
            />
          ))}
        </IconRows>
        {others.length < max ? (
          <Button variant="secondary" component={Link} to={`${profilePath}${search}`}>
            <Icon name="plus" />
            {t('disclosure.drivers.add', { entry: wording.entry })}
          </Button>
        ) : (
          <Notice tone="info">{t('disclosure.drivers.full', { max })}</Notice>
        )}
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
