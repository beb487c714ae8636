import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HelpPage, Modal } from '#renderer/react/index.ts';
import type { CoverContent } from '#schemas/generated/api.ts';
import { contentUrl, useCoverContent } from '#web/api/content.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { useWithLimit } from '#web/shared/proposal/use-with-limit.ts';
import { Icon } from '#web/ui/icon.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useSite } from '#web/ui/site.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';

function Cover({ title, summary, path }: CoverContent): ReactNode {
  const { contentBaseUrl } = useSite();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Icon name="check" />
      <div>
        <h3>
          {path ? (
            <button className="link-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
              {title}
            </button>
          ) : (
            title
          )}
        </h3>
        <p className="small muted">{summary}</p>
      </div>
      {path && (
        <Modal open={open} title={title} onClose={() => setOpen(false)}>
          <HelpPage
            url={contentUrl(contentBaseUrl, path)}
            title={title}
            onEscape={() => setOpen(false)}
          />
        </Modal>
      )}
    </>
  );
}

export function Covers(): ReactNode {
  const { t } = useTranslation();
  const { quote, schemeCode } = useOpenProposal().proposal;
  const withLimit = useWithLimit(quote);
  const { data: content, error } = useCoverContent(schemeCode);
  const chosen = quote.coverOptions.filter(({ active }) => active);
  const groups = [...quote.includedCovers, ...chosen.map(({ coverGroup }) => coverGroup)];
  return (
    <section className="stack">
      <h2>{t('quote.covers.heading')}</h2>
      {error && !content ? (
        <Notice tone="warning">{t('quote.covers.unavailable')}</Notice>
      ) : (
        <ul className="plain-list card covers">
          {groups.map((group) => {
            const cover = content?.find(({ coverGroup }) => coverGroup === group);
            return (
              <li key={group}>
                {cover ? (
                  <Cover {...cover} title={withLimit(group, cover.title)} />
                ) : (
                  <Skeleton height="4rem" width="100%" />
                )}
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
