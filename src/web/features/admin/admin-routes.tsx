import { lazy, Suspense, type ReactNode } from 'react';
import { Navigate, useRoutes } from 'react-router-dom';
import { permissions as names } from '#domain/permissions.ts';
import { useAdminPermissions } from '#web/api/admin.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { adminPath } from '#web/shared/navigation/paths.ts';
import { useSession } from '#web/shared/session/session.ts';
import { PageSkeleton } from '#web/ui/skeleton.tsx';
import { AuditPage } from './audit-page.tsx';
import { CustomerPage } from './customer-page.tsx';
import { ItemPage } from './desk/item-page.tsx';
import { QueuePage } from './desk/queue-page.tsx';
import { ImpersonatePage } from './impersonate-page.tsx';
import { NewCustomerPage } from './new-customer-page.tsx';
import { PricePage } from './price/price-page.tsx';
import { ReferralPage } from './referral/referral-screens.tsx';
import { ReportsPage } from './reports-page.tsx';
import { UnauthorisedPage } from './unauthorised-page.tsx';
import './admin.css';

const BusinessPage = lazy(() => import('./business/business-page.tsx'));

const businessRoute = {
  path: 'business',
  element: (
    <Suspense fallback={<PageSkeleton />}>
      <BusinessPage />
    </Suspense>
  ),
};

function PermittedRoutes({ permissions }: { permissions: string[] }): ReactNode {
  const customerPages = [
    { path: 'customer', element: <CustomerPage /> },
    { path: 'audit', element: <AuditPage /> },
    ...(['quote', 'policy', 'change'] as const).map((of) => ({
      path: `price/${of}/:id`,
      element: <PricePage of={of} />,
    })),
    ...(['proposal', 'change'] as const).map((of) => ({
      path: `referral/${of}/:id`,
      element: <ReferralPage of={of} />,
    })),
  ];
  const isActing = useSession().admin?.customer !== undefined;
  return useRoutes([
    { index: true, element: <QueuePage permissions={permissions} /> },
    { path: 'work/:itemId', element: <ItemPage permissions={permissions} /> },
    { path: 'find', element: <ImpersonatePage permissions={permissions} /> },
    { path: 'new', element: <NewCustomerPage permissions={permissions} /> },
    { path: 'reports', element: <ReportsPage held={permissions} /> },
    ...(permissions.includes(names.dashboard) ? [businessRoute] : []),
    ...(isActing ? customerPages : []),
    { path: '*', element: <Navigate to={adminPath} replace /> },
  ]);
}

function StaffRoutes(): ReactNode {
  const { data: permissions, error } = useAdminPermissions();
  if (permissions) return <PermittedRoutes permissions={permissions} />;
  if (permissions === null) return <UnauthorisedPage />;
  return <PendingPage error={error} />;
}

export default function AdminRoutes(): ReactNode {
  return useSession().admin ? <StaffRoutes /> : <UnauthorisedPage />;
}
