import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRecord, valueAt } from '#foundation/data.ts';
import { Button } from '#renderer/react/index.ts';
import type { Site } from '#schemas/generated/api.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { homePath } from '#web/shared/navigation/paths.ts';
import { useSession } from '#web/shared/session/session.ts';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Page } from '#web/ui/page.tsx';
import { useSite } from '#web/ui/site.ts';
import './refusal.css';

function keysAt({ wording }: Site, ...path: string[]): string[] {
  const words = valueAt(wording, ['signIn', 'refusals', ...path]);
  return isRecord(words) ? Object.keys(words) : [];
}

/** An issuer's description only ever picks our wording. It comes from the address, so it is never shown. */
export function refusalNamedBy(site: Site, description = ''): string | undefined {
  return keysAt(site).find((key) => key === description.replaceAll(' ', '-'));
}

export function RefusalPage({ refusal }: { refusal: string }): ReactNode {
  const { t } = useTranslation();
  const bullets = keysAt(useSite(), refusal, 'bullets');
  const { signIn } = useSession();
  const again = useAction(() => signIn({ returnTo: homePath, afresh: true }));
  const text = (part: string): string =>
    t(`signIn.refusals.${refusal}.${part}`, { defaultValue: '' });
  return (
    <Page variant="narrow" heading={text('header')} subheading={text('description')}>
      <div className="stack stack-loose">
        {bullets.length > 0 && (
          <section className="card stack">
            <h2 className="card-heading">{text('subheader')}</h2>
            <ul className="refusal-advice">
              {bullets.map((bullet) => (
                <li key={bullet}>{text(`bullets.${bullet}`)}</li>
              ))}
            </ul>
          </section>
        )}
        <div className="actions">
          <Button loading={again.pending} onClick={() => again.run()}>
            {t('signIn.again')}
          </Button>
          <ChatButton />
        </div>
      </div>
    </Page>
  );
}
