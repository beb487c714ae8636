import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { regularPayment } from '#domain/credit/payments.ts';
import { answerFor, disclosureOf } from '#domain/proposal/state/disclosure.ts';
import { valueAt } from '#foundation/data.ts';
import { formatPence } from '#foundation/format.ts';
import { Button } from '#renderer/react/index.ts';
import { describeVehicle } from '#renderer/widgets/index.ts';
import type { Proposal, ProposalStatus } from '#schemas/generated/api.ts';
import { useProduct } from '#web/api/products.ts';
import { useProposalActions } from '#web/api/proposals.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { MenuButton } from '#web/shared/navigation/menu-button.tsx';
import { proposalPath, sectionPath } from '#web/shared/navigation/paths.ts';
import { PriceNote } from '#web/shared/pricing/price-note.tsx';
import { activeScheduleOf, sectionToResume } from '#web/shared/proposal/proposal-details.ts';
import { ConfirmModal } from '#web/ui/confirm-modal.tsx';
import { Icon, IconDisc } from '#web/ui/icon.tsx';
import { Badge } from '#web/ui/notice.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';

interface Card {
  tone: 'success' | 'warning' | 'info';
  action: 'view' | 'update' | 'resume';
  deletable: boolean;
}

const cardsByStatus: Record<Exclude<ProposalStatus, 'POLICY'>, Card> = {
  QUOTE: { tone: 'success', action: 'view', deletable: true },
  QUOTE_EXPIRED: { tone: 'warning', action: 'update', deletable: true },
  INSUFFICIENT_ACCURACY: { tone: 'info', action: 'resume', deletable: true },
  REFERRAL: { tone: 'warning', action: 'resume', deletable: false },
};

function DeleteMenu({ proposal }: { proposal: Proposal }): ReactNode {
  const { t } = useTranslation();
  const { remove } = useProposalActions();
  const [confirming, setConfirming] = useState(false);
  const reference = proposal.externalReference;
  const deletion = useAction(async () => {
    await remove(proposal.proposalCode);
    showSnackbar(t('home.delete.done'));
    // The button that had focus has gone with its card.
    document.querySelector('h1')?.focus({ preventScroll: true });
  });
  return (
    <>
      <MenuButton
        label={t('home.proposals.options', { reference })}
        entries={[
          { text: t('home.delete.action'), icon: 'trash', onSelect: () => setConfirming(true) },
        ]}
      >
        <Icon name="more" />
      </MenuButton>
      {confirming && (
        <ConfirmModal
          title={t('home.delete.title')}
          text={t('home.delete.text', { reference })}
          confirmLabel={t('home.delete.action')}
          cancelLabel={t('home.delete.cancel')}
          pending={deletion.pending}
          onConfirm={() => deletion.run()}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}

export function ProposalCard({ proposal }: { proposal: Proposal }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const titleId = useId();
  const { status, quote } = proposal;
  const { data: product } = useProduct(proposal.schemeCode, undefined);
  if (status === 'POLICY') return null;
  const card = cardsByStatus[status];

  const scheme = schemeOf(site, proposal.schemeCode);
  const vehicle = answerFor(disclosureOf(quote), product?.roles.vehicle);
  const basePath = proposalPath(scheme, proposal);
  const resumeAt = status === 'INSUFFICIENT_ACCURACY' && sectionToResume(proposal);
  const schedule = status === 'QUOTE' && activeScheduleOf(quote);
  return (
    <li className="proposal-card">
      <IconDisc name="vehicle" />
      <div className="proposal-card-text">
        <Badge tone={card.tone}>{t(`home.proposals.status.${status}`)}</Badge>
        <h3 id={titleId}>{describeVehicle(valueAt(vehicle, ['specification'])) || scheme.name}</h3>
        <p className="small muted">
          {t('quote.reference', { reference: proposal.externalReference })}
        </p>
      </div>
      {schedule && (
        <p className="proposal-card-price">
          <strong>{formatPence(regularPayment(schedule), site.formats)}</strong>{' '}
          {t(`quote.schedules.${schedule.type}.per`)}{' '}
          <PriceNote schedule={schedule} className="proposal-card-until small muted" />
        </p>
      )}
      <div className="proposal-card-actions">
        <Button
          component={Link}
          to={resumeAt ? sectionPath(basePath, resumeAt) : basePath}
          aria-describedby={titleId}
        >
          {t(`home.proposals.${card.action}`)}
        </Button>
        {card.deletable && <DeleteMenu proposal={proposal} />}
      </div>
    </li>
  );
}
