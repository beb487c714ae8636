import { useMemo, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import useSWR from 'swr';
import { createI18n } from '#renderer/engine/index.ts';
import { BrandTheme } from '#web/ui/theme.tsx';
import type { FolderState, ProductPreview } from '../protocol.ts';
import { Findings } from './inspector/findings.tsx';
import { FolderContext } from './inspector/source.tsx';
import { loadStage, messageOf, useFolder } from './server.ts';
import { Toolbar } from './toolbar.tsx';
import { useSession } from './use-session.ts';
import { Workbench } from './workbench.tsx';

/** Before there is a form to show, findings are all there is. */
function Waiting({ folder, error }: { folder?: FolderState; error?: unknown }): ReactNode {
  return (
    <main className="pv-alone">
      {folder?.broken ? (
        <Findings folder={folder} />
      ) : (
        <p role="status">{error ? messageOf(error) : 'Reading the configuration…'}</p>
      )}
    </main>
  );
}

export function Preview(): ReactNode {
  const { folder, connected } = useFolder();
  const session = useSession(folder?.brands ?? []);
  const { data: product, error } = useSWR(
    session && { route: 'product', selection: session.selection, version: folder?.version },
    async ({ route, selection }) => ({
      ...(await loadStage<ProductPreview>(route, selection)),
      selection,
    }),
  );
  const i18n = useMemo(
    () =>
      createI18n(
        product?.selection.language ?? 'en',
        product?.interfaceWording ?? { form: { close: 'Close' } },
      ),
    [product],
  );
  return (
    <FolderContext value={folder?.folder ?? ''}>
      <I18nextProvider i18n={i18n}>
        <div className="pv">
          <Toolbar folder={folder} session={session} connected={connected} />
          {folder && session && product ? (
            <BrandTheme theme={product.brand.theme}>
              <Workbench folder={folder} session={session} product={product} failure={error} />
            </BrandTheme>
          ) : (
            <Waiting folder={folder} error={error} />
          )}
        </div>
      </I18nextProvider>
    </FolderContext>
  );
}
