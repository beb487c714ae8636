import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { homePath } from '#web/shared/navigation/paths.ts';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { telHref } from '#web/ui/link-to.ts';
import { IconRow, IconRows } from '#web/ui/lists/icon-row.tsx';
import { Page } from '#web/ui/page.tsx';
import { useSite } from '#web/ui/site.ts';

const complaintSteps = ['tell', 'reply', 'ombudsman'] as const;

export default function ContactPage(): ReactNode {
  const { t } = useTranslation();
  const { phone, email, chatUrl } = useSite().support;
  return (
    <Page
      back={{ text: t('shell.menu.home'), to: homePath }}
      heading={t('contact.heading')}
      subheading={t('contact.intro')}
    >
      <div className="stack stack-loose">
        <IconRows>
          <IconRow icon="phone" title={t('contact.phone')}>
            <a href={telHref(phone)}>{phone}</a>
          </IconRow>
          <IconRow icon="mail" title={t('contact.email')}>
            <a href={`mailto:${email}`}>{email}</a>
          </IconRow>
        </IconRows>
        {chatUrl && <ChatButton />}
        <section className="stack">
          <h2>{t('contact.complaints.heading')}</h2>
          {complaintSteps.map((step) => (
            <div key={step}>
              <h3>{t(`contact.complaints.${step}.title`)}</h3>
              <p className="muted">{t(`contact.complaints.${step}.text`)}</p>
            </div>
          ))}
          <a href={t('contact.complaints.ombudsman.url')} rel="noreferrer">
            {t('contact.complaints.ombudsman.link')}
          </a>
        </section>
      </div>
    </Page>
  );
}
