import type { ReactNode } from 'react';
import { Navigate, useRoutes } from 'react-router-dom';
import { RendererProvider } from '#renderer/react/index.ts';
import type { Policyholder } from '#schemas/generated/api.ts';
import { usePolicyholder } from '#web/api/policyholder.ts';
import { useOpeningProduct, type Product } from '#web/api/products.ts';
import { formOf } from '#web/shared/forms/product-forms.ts';
import { useProductRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { homePath } from '#web/shared/navigation/paths.ts';
import { useSite } from '#web/ui/site.ts';
import { SettingPage } from './setting-page.tsx';
import { SettingsPage, type Setting } from './settings-page.tsx';

function SettingRoutes(props: { product: Product; policyholder: Policyholder }): ReactNode {
  const { product, policyholder } = props;
  const { accountSettings = [], today } = useSite();
  const renderer = useProductRenderer(product, today);
  const settings = accountSettings.map(({ id, form: formId }): Setting => {
    const { form, wording } = formOf(product, formId);
    const saved = Object.entries(policyholder.settings ?? {}).filter(([name]) =>
      form.inputs.some((input) => input.name === name),
    );
    return { id, form, wording, saved: Object.fromEntries(saved) };
  });
  return useRoutes([
    { index: true, element: <SettingsPage {...{ policyholder, settings, renderer }} /> },
    ...settings.map((setting) => ({
      path: setting.id,
      element: (
        <RendererProvider key={setting.id} {...renderer}>
          <SettingPage {...setting} />
        </RendererProvider>
      ),
    })),
    { path: '*', element: <Navigate to={homePath} replace /> },
  ]);
}

export default function AccountRoutes(): ReactNode {
  // Every scheme carries all of the brand's forms.
  const [first] = useSite().schemes;
  const { data: product, error: productError } = useOpeningProduct(first?.schemeCode ?? '');
  const { data: policyholder, error = productError } = usePolicyholder();
  if (product && policyholder) return <SettingRoutes {...{ product, policyholder }} />;
  return <PendingPage error={error} />;
}
