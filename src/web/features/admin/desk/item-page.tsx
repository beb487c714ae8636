import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import useSWRImmutable from 'swr/immutable';
import { Button } from '#renderer/react/index.ts';
import type { WorkItem } from '#schemas/generated/api.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { useApi } from '#web/api/client/client.ts';
import { storeImpersonation } from '#web/api/session/impersonation.ts';
import { useWork, useWorkCase } from '#web/api/work.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { useAction } from '#web/shared/messages/use-action.ts';
import { adminPath } from '#web/shared/navigation/paths.ts';
import { useSession } from '#web/shared/session/session.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { useOptionalText } from '#web/ui/words/use-optional-text.ts';
import { CaseScreen } from './case-screen.tsx';
import { kinds } from './kinds.ts';
import { useHolderText, workPath } from './work-row.tsx';

/** These mean that a colleague, the customer or a provider got there first. */
const overtaken = [
  'already-decided',
  'work-taken',
  'outcome-not-offered',
  'amount-changed',
  'refund-on-its-way',
];

type Attempt = (write: () => Promise<unknown>) => Promise<void>;

/** Starts to act for the item's customer, in a fresh page. False until that is settled. */
function useActingFor(customerId: string | undefined, permissions: string[]): boolean {
  const api = useApi();
  const current = useSession().admin?.customer?.customerId;
  const other = customerId === current ? undefined : customerId;
  const { error } = useSWRImmutable(
    other && ['acting-for', other],
    async () => {
      storeImpersonation(
        await api.post('/api/admin/impersonations', { onBehalfOf: other }),
        permissions,
      );
      location.reload();
    },
    // A visitor whose quote has gone is nobody to act for, and the item can still be decided.
    { onError: () => undefined },
  );
  return !other || error !== undefined;
}

function Holder({ item, attempt }: { item: WorkItem; attempt: Attempt }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { itemId, takenBy } = item;
  const isMine = takenBy === useSession().admin?.email;
  const body = { taken: !isMine, from: takenBy };
  const { run, pending } = useAction(() =>
    attempt(() => api.put('/api/admin/work/{itemId}/holder', { path: { itemId }, body })),
  );
  const toTake = takenBy ? 'takeOver' : 'take';
  return (
    <div className="spread spread-wrap desk-holding">
      <p role="status">{useHolderText(item)}</p>
      <Button variant="secondary" layout="small" loading={pending} onClick={() => run()}>
        {t(`desk.holder.${isMine ? 'giveBack' : toTake}`)}
      </Button>
    </div>
  );
}

function Outcome({ item, closedAt }: { item: WorkItem; closedAt: string }): ReactNode {
  const { t } = useTranslation();
  const { moment } = useFormatters();
  const optionalText = useOptionalText();
  const { outcome, takenBy: name, note } = item;
  const when = moment(closedAt);
  return (
    <Notice
      tone="success"
      heading={optionalText(`desk.outcomes.${outcome}`) ?? t('desk.closed.heading')}
    >
      <p>
        {outcome ? t('desk.closed.decided', { name, when }) : t('desk.closed.byItself', { when })}
      </p>
      {note && <q>{note}</q>}
    </Notice>
  );
}

function Onward({ itemId }: { itemId: string }): ReactNode {
  const { t } = useTranslation();
  const mine = useSession().admin?.email;
  const next = useWork({}).data?.find(
    (each) => each.itemId !== itemId && (each.takenBy ?? mine) === mine,
  );
  return (
    <div className="actions">
      {next && (
        <Button component={Link} to={workPath(next)}>
          {t('desk.closed.next')}
        </Button>
      )}
      <Button variant="secondary" component={Link} to={adminPath}>
        {t('desk.closed.back')}
      </Button>
    </div>
  );
}

function Item({ itemId, permissions }: { itemId: string; permissions: string[] }): ReactNode {
  const { t } = useTranslation();
  const { moment } = useFormatters();
  const { admin } = useSession();
  const [isAwaited, setAwaited] = useState(false);
  const { data: workCase, error, mutate } = useWorkCase(itemId, isAwaited);
  const isReady = useActingFor(workCase?.item.customerId, permissions);
  const [wasOvertaken, setOvertaken] = useState(false);
  if (!workCase || !isReady) return <PendingPage error={error} />;
  const { item } = workCase;
  const { kind, customerId, customerName, reference, openedAt, closedAt, takenBy } = item;
  const { Screen } = kinds[kind];
  const reload = async (): Promise<void> => {
    await mutate();
  };

  const attempt: Attempt = async (write) => {
    setOvertaken(false);
    await write().catch((refusal: unknown) => {
      if (!overtaken.includes(problemOf(refusal)?.code ?? '')) throw refusal;
      setOvertaken(true);
    });
    await reload();
  };

  const mayDecide = (takenBy ?? admin?.email) === admin?.email;
  return (
    <Page
      back={{ text: t('desk.heading'), to: adminPath }}
      upperHeader={t('desk.since', { when: moment(openedAt) })}
      heading={t(`desk.kinds.${kind}.title`)}
      subheading={[customerName, reference].filter(Boolean).join(' · ')}
    >
      <div className="stack admin-page compact-form">
        {wasOvertaken && <Notice tone="warning">{t('desk.overtaken')}</Notice>}
        <div aria-live="polite">
          {closedAt ? (
            <Outcome item={item} closedAt={closedAt} />
          ) : (
            <Holder item={item} attempt={attempt} />
          )}
        </div>
        {closedAt && <Onward itemId={itemId} />}
        {!closedAt && Screen && <Screen item={item} onDecided={reload} />}
        {!closedAt && !Screen && (
          <CaseScreen {...{ workCase, mayDecide, attempt }} onAskedAgain={() => setAwaited(true)} />
        )}
        {customerId && customerId === admin?.customer?.customerId && (
          <p>
            <Link to={`${adminPath}/customer`}>{t('desk.file')}</Link>
          </p>
        )}
      </div>
    </Page>
  );
}

export function ItemPage({ permissions }: { permissions: string[] }): ReactNode {
  const { itemId = '' } = useParams();
  return <Item key={itemId} itemId={itemId} permissions={permissions} />;
}
