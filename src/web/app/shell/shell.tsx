import { lazy, Suspense, useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { useSession } from '#web/shared/session/session.ts';
import { useSite } from '#web/ui/site.ts';
import { PageSkeleton } from '#web/ui/skeleton.tsx';
import { CookieBar } from './cookie-bar.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Footer } from './footer.tsx';
import { keepFocus } from './keep-focus.ts';
import { ErrorModal, Snackbar } from './message-outlets.tsx';
import { Navigation } from './navigation.tsx';
import './shell.css';

const AdminBar = lazy(() => import('#web/features/admin/admin-bar.tsx'));
const SandboxBar = lazy(() => import('#web/features/sandbox/sandbox-bar.tsx'));

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { sandbox } = useSite();
  const { admin } = useSession();
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  useEffect(keepFocus, []);
  return (
    <>
      <a
        className="skip-link"
        href="#main"
        onClick={(event) => {
          // Following the link would add a step to the history.
          event.preventDefault();
          main.current?.focus();
        }}
      >
        {t('shell.skip')}
      </a>
      {!admin && <CookieBar />}
      {sandbox && (
        <div className="sandbox-slot">
          <Suspense>
            <SandboxBar />
          </Suspense>
        </div>
      )}
      <Suspense>{admin && <AdminBar {...admin} />}</Suspense>
      <Navigation />
      <Snackbar />
      <main id="main" ref={main} tabIndex={-1}>
        <ErrorBoundary page={pathname}>
          <Suspense fallback={<PageSkeleton />}>{children}</Suspense>
        </ErrorBoundary>
      </main>
      <Footer />
      <ErrorModal />
    </>
  );
}
