import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { BrowserRouter } from 'react-router-dom';
import type { Site } from '#schemas/generated/api.ts';
import { reportUncaughtErrors } from '#web/shared/messages/error-reporting.ts';
import { rememberCheckoutMethod } from '#web/shared/payment/checkout-method.ts';
import { rememberLink } from '#web/shared/proposal/new-proposal.ts';
import { SessionProvider } from '#web/shared/session/session-provider.tsx';
import { restoreSession } from '#web/shared/session/session.ts';
import { captureCampaign } from '#web/shared/tracking/campaign.ts';
import { SiteContext } from '#web/ui/site.ts';
import { applyTheme } from '#web/ui/theme.ts';
import { AppRoutes } from './routes/app-routes.tsx';
import { Shell } from './shell/shell.tsx';
import { createTranslations } from './translations.ts';
import '#web/ui/base.css';

async function start(root: HTMLElement): Promise<void> {
  reportUncaughtErrors();
  rememberCheckoutMethod(location.search);
  captureCampaign(location.search);
  const site: Site = JSON.parse(document.getElementById('site')?.textContent ?? '');
  rememberLink(location.search, site.schemes);
  document.documentElement.lang = site.language;
  applyTheme(site.theme);
  await restoreSession(site);
  createRoot(root).render(
    <StrictMode>
      <SiteContext value={site}>
        <I18nextProvider i18n={createTranslations(site)}>
          <BrowserRouter>
            <SessionProvider>
              <Shell>
                <AppRoutes />
              </Shell>
            </SessionProvider>
          </BrowserRouter>
        </I18nextProvider>
      </SiteContext>
    </StrictMode>,
  );
}

// browser-check.js takes the root away from a browser that is too old.
const root = document.getElementById('root');
if (root) void start(root);
