import type { ReactNode } from 'react';
import { Navigate, useRoutes } from 'react-router-dom';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { ConfirmationPage } from './confirmation-page.tsx';
import { UploadPage } from './upload-page.tsx';

export default function UploadRoutes(): ReactNode {
  const { scheme, basePath } = useOpenPolicy();
  return useRoutes([
    ...(scheme.uploads ?? []).flatMap((type) => [
      { path: type.settings.id, element: <UploadPage key={type.settings.id} {...type} /> },
      { path: `${type.settings.id}/confirmation`, element: <ConfirmationPage {...type} /> },
    ]),
    { path: '*', element: <Navigate to={basePath} replace /> },
  ]);
}
