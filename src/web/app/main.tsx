import '#web/ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { BrowserRouter } from 'react-router-dom';
import type { Site } from '#schemas/generated/api.ts';
import { SiteContext } from '#web/ui/site.ts';
import { BrandTheme } from '#web/ui/theme.tsx';
import { AppRoutes } from './app-routes.tsx';
import { captureCampaign } from './campaign.ts';
import { rememberCheckoutMethod } from './checkout-method.ts';
import { reportUncaughtErrors } from './error-reporting.ts';
import { rememberLink } from './new-proposal.ts';
import { SessionProvider } from './session-provider.tsx';
import { restoreSession } from './session.ts';
import { Shell } from './shell/shell.tsx';
import { createTranslations } from './translations.ts';

async function start(root: HTMLElement): Promise<void> {
  reportUncaughtErrors();
  rememberCheckoutMethod(location.search);
  captureCampaign(location.search);
  const site: Site = JSON.parse(document.getElementById('site')?.textContent ?? '');
  rememberLink(location.search, site.schemes);
  document.documentElement.lang = site.language;
  await restoreSession(site);
  createRoot(root).render(
    <StrictMode>
      <SiteContext value={site}>
        <I18nextProvider i18n={createTranslations(site)}>
          <BrandTheme theme={site.theme}>
            <BrowserRouter>
              <SessionProvider>
                <Shell>
                  <AppRoutes />
                </Shell>
              </SessionProvider>
            </BrowserRouter>
          </BrandTheme>
        </I18nextProvider>
      </SiteContext>
    </StrictMode>,
  );
}

// browser-check.js takes the root away from a browser that is too old.
const root = document.getElementById('root');
if (root) void start(root);
