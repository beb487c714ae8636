import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReferralExplanation } from '#schemas/generated/api.ts';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { readableName } from '../readable.ts';

/** Each rule in the customer's words, with the answers and facts that met it. */
export function RulesMet({ rules }: { rules: ReferralExplanation[] }): ReactNode {
  const { t } = useTranslation();
  return rules.map(({ code, message, causes }) => (
    <div key={code}>
      <p>{message}</p>
      <DetailList>
        {causes.map(({ name, label = readableName(name), value, limit, driver }, index) => (
          <Detail key={index} label={driver ? `${driver}: ${label}` : label}>
            {value}{' '}
            {limit && <span className="small muted">{t('admin.referral.rule', { limit })}</span>}
          </Detail>
        ))}
      </DetailList>
    </div>
  ));
}
