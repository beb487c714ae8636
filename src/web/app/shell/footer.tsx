import { useSetAtom } from 'jotai';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { reviewingCookiesAtom } from '#web/shared/tracking/cookie-consent.ts';
import { linkTo } from '#web/ui/link-to.ts';
import { brandFileUrl, useSite } from '#web/ui/site.ts';
import { useLists } from '#web/ui/words/use-lists.ts';

export function Footer(): ReactNode {
  const { t } = useTranslation();
  const { theme, footer, schemes } = useSite();
  const setReviewingCookies = useSetAtom(reviewingCookiesAtom);
  const insurers = new Set(schemes.map(({ insurerName }) => insurerName));
  const insurer = useLists().and([...insurers]);
  return (
    <footer className="footer on-dark">
      <div className="site-width">
        <div className="spread spread-wrap footer-row">
          <img className="logo" src={brandFileUrl(theme.logo)} alt="" />
          <ul className="plain-list footer-links">
            {footer.links.map(({ id, href }) => (
              <li key={id}>
                <Link {...linkTo(href)}>
                  {t(`shell.footer.links.${id}`, { defaultValue: href })}
                </Link>
              </li>
            ))}
            <li>
              <button className="link-button" onClick={() => setReviewingCookies(true)}>
                {t('shell.footer.cookies')}
              </button>
            </li>
          </ul>
        </div>
        <div className="spread spread-wrap footer-row footer-small-print">
          <p>
            {t('shell.footer.insurer', { insurer })} {t('shell.footer.illustrative')}
          </p>
          <p>{t('shell.footer.poweredBy')}</p>
        </div>
      </div>
    </footer>
  );
}
