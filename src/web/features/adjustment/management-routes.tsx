import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import { formOf } from '#web/shared/forms/product-forms.ts';
import {
  managedSectionPath,
  managementPath,
  sectionReviewsPath,
} from '#web/shared/policy/changes/change-paths.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { ChangeFlow } from './change-flow.tsx';
import { DriverPage, DriversPage } from './drivers-page.tsx';
import { ManagementPage } from './management-page.tsx';
import { ReferredChangeRoutes } from './referred-change-routes.tsx';
import { SectionPage } from './section-page.tsx';

/** A result outlives its section: moving the start to today takes the start date off the list. */
function SectionRoutes(): ReactNode {
  const { sectionId = '' } = useParams();
  const { policy, product, basePath } = useOpenPolicy();
  const managed = policy.management?.sections.find(({ id }) => id === sectionId);
  const repeats = managed && formOf(product, managed.section).form.repeat !== undefined;
  const FirstPage = repeats ? DriversPage : SectionPage;
  const toList = <Navigate to={managementPath(basePath)} replace />;
  return (
    <ChangeFlow
      key={sectionId}
      undated={managed?.adjustmentType === 'SDA'}
      path={managedSectionPath(basePath, sectionId)}
      reviewsPath={sectionReviewsPath(basePath, sectionId)}
    >
      <Route index element={managed ? <FirstPage managed={managed} /> : toList} />
      {repeats && <Route path="profile/:profileCode?" element={<DriverPage managed={managed} />} />}
    </ChangeFlow>
  );
}

export default function ManagementRoutes(): ReactNode {
  const { basePath } = useOpenPolicy();
  return (
    <Routes>
      <Route index element={<ManagementPage />} />
      <Route path="section/:sectionId/*" element={<SectionRoutes />} />
      <Route path="change/:referredId/*" element={<ReferredChangeRoutes />} />
      <Route path="*" element={<Navigate to={managementPath(basePath)} replace />} />
    </Routes>
  );
}
