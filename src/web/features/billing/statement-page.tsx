import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import { useStatement } from '#web/api/accounts.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { StatementTable } from './statement-table.tsx';
import { StatusMark } from './status-mark.tsx';
import { SubPage } from './sub-page.tsx';
import { useBillWords } from './use-bill-words.ts';
import { Awaited, WithAccount, type AccountProps } from './with-account.tsx';

function OpenStatement({ account }: AccountProps): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormatters();
  const words = useBillWords();
  const { basePath } = useOpenPolicy();
  const { statementId = '' } = useParams();
  const { data: statement, isValidating } = useStatement(account.accountId, statementId);
  if (statement === null) return <Navigate to={`${basePath}/billing`} replace />;
  if (!statement) return <Awaited isLoading={isValidating} />;
  const date = day(statement.createdAt);
  return (
    <SubPage heading={words.title(statement)} mark={<StatusMark status={statement.status} />}>
      {statement.status === 'DRAFT' ? (
        <Notice tone="info">
          {t('bills.estimate', { date })} {words.payment(statement, account)}
        </Notice>
      ) : (
        <p className="muted">
          {t('bills.issued', { date })} {words.payment(statement, account)}
        </p>
      )}
      <StatementTable statement={statement} />
    </SubPage>
  );
}

export default function StatementPage(): ReactNode {
  return <WithAccount>{(account) => <OpenStatement account={account} />}</WithAccount>;
}
