import { useAtom } from 'jotai';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/react/index.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import {
  consentAtom,
  consentCookie,
  reviewingCookiesAtom,
} from '#web/shared/tracking/cookie-consent.ts';
import { useSite } from '#web/ui/site.ts';

/** It sits above the page, not over it, so that it never hides a question or a button. */
export function CookieBar(): ReactNode {
  const { t } = useTranslation();
  const { cookies } = useSite();
  const [consent, setConsent] = useAtom(consentAtom);
  const [reviewing, setReviewing] = useAtom(reviewingCookiesAtom);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    if (reviewing) heading.current?.focus();
  }, [reviewing]);

  function choose(accepted: boolean): void {
    document.cookie = consentCookie(accepted, cookies);
    setConsent(accepted);
    setReviewing(false);
    if (reviewing) showSnackbar(t('shell.cookies.saved'));
  }

  if (consent !== undefined && !reviewing) return null;
  return (
    <section className="cookie-bar" aria-labelledby="cookie-heading">
      <div className="spread spread-wrap site-width">
        <div>
          <h2 id="cookie-heading" ref={heading} tabIndex={-1}>
            {t('shell.cookies.heading')}
          </h2>
          <p className="small muted">
            {t('shell.cookies.text')}{' '}
            {consent !== undefined && t(`shell.cookies.${consent ? 'accepted' : 'rejected'}`)}
          </p>
        </div>
        <div className="cookie-choices">
          <Button variant="secondary" layout="small" onClick={() => choose(true)}>
            {t('shell.cookies.accept')}
          </Button>
          <Button variant="secondary" layout="small" onClick={() => choose(false)}>
            {t('shell.cookies.reject')}
          </Button>
        </div>
      </div>
    </section>
  );
}
