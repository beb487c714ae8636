import { useTranslation } from 'react-i18next';
import type { RenewalNotice, SourcePolicy } from '#schemas/generated/api.ts';
import { policyPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal, type OpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import type { PageProps } from '#web/ui/page.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

export interface OpenRenewal extends OpenProposal {
  notice: RenewalNotice;
  source: SourcePolicy;
  /** When the term changes, in words. */
  when: { date: string; moment: string };
  frame: Pick<PageProps, 'back' | 'upperHeader'>;
}

export function useRenewal(): OpenRenewal {
  const { t } = useTranslation();
  const { day, moment } = useFormatters();
  const open = useOpenProposal();
  const { renewal: notice, sourcePolicy: source } = open.proposal;
  if (!notice || !source) throw new Error('The open proposal is not a renewal.');
  const { expiredAt } = source.detail;
  return {
    ...open,
    notice,
    source,
    when: { date: day(expiredAt), moment: moment(expiredAt) },
    frame: {
      back: { text: t('renewal.back'), to: policyPath(open.scheme, source.policyId) },
      upperHeader: t('account.policies.number', { number: source.policyNumber }),
    },
  };
}
