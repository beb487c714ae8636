import { Suspense, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { Navigate, Route, Routes } from 'react-router-dom';
import useSWR, { mutate } from 'swr';
import { createI18n } from '#renderer/engine/index.ts';
import { applyTheme } from '#web/ui/theme.ts';
import type { FolderState, ProductPreview, Selection } from '../protocol.ts';
import { Findings } from './inspector/findings.tsx';
import { FolderContext } from './inspector/source.tsx';
import { loadStage, messageOf, useFolderNews } from './server.ts';
import { Toolbar } from './shell/toolbar.tsx';
import { useEditor } from './shell/use-editor.ts';
import { views } from './shell/views.tsx';
import type { LoadedProduct } from './staged.tsx';
import { StudioContext } from './studio.ts';
import { useSession } from './use-session.ts';

function FindingsPage({ folder }: { folder: FolderState }): ReactNode {
  return (
    <main className="pv-main" tabIndex={-1}>
      <Findings folder={folder} />
    </main>
  );
}

/** Before there is a form to show, findings are all there is. */
function Waiting({ folder }: { folder?: FolderState }): ReactNode {
  if (folder?.broken) return <FindingsPage folder={folder} />;
  return (
    <main className="pv-main">
      <p role="status">Reading the configuration…</p>
    </main>
  );
}

async function loadProduct({ selection }: { selection: Selection }): Promise<LoadedProduct> {
  return { ...(await loadStage<ProductPreview>('product', selection)), selection };
}

export function Preview(): ReactNode {
  const [folder, setFolder] = useState<FolderState>();
  const session = useSession(folder?.brands ?? []);
  const connected = useFolderNews(async (news) => {
    // The new form is fetched first, so that the page is drawn again once and not twice.
    if (session && news.version !== folder?.version) {
      const key = { selection: session.selection, version: news.version };
      // A failure is met again, and shown, when the page asks for itself.
      await mutate(key, loadProduct(key), { revalidate: false, throwOnError: false });
    }
    setFolder(news);
  });
  const editor = useEditor(session?.layer, folder?.version);
  const { layer, edit } = editor;
  const { data: product, error } = useSWR(
    session && { selection: session.selection, version: folder?.version },
    loadProduct,
  );
  useLayoutEffect(() => product && applyTheme(product.brand.theme), [product]);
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
          <Toolbar
            {...{ folder, session, editor, connected }}
            failure={error ? messageOf(error) : undefined}
          />
          {folder && session && product && layer ? (
            <StudioContext value={{ folder, session, product, layer, edit }}>
              <Suspense fallback={<Waiting />}>
                <Routes>
                  {views.map(({ id, Page }) => (
                    <Route key={id} path={`${id}/*`} element={<Page key={layer.id} />} />
                  ))}
                  <Route path="findings" element={<FindingsPage folder={folder} />} />
                  <Route path="*" element={<Navigate to="/design" replace />} />
                </Routes>
              </Suspense>
            </StudioContext>
          ) : (
            <Waiting folder={folder} />
          )}
        </div>
      </I18nextProvider>
    </FolderContext>
  );
}
