import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Scheme } from '#schemas/generated/api.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { proposalPath } from '#web/shared/navigation/paths.ts';
import { useQuoteStarter } from '#web/shared/proposal/use-quote-starter.ts';
import { TickList } from '#web/ui/lists/tick-list.tsx';

interface CreateQuoteCardProps {
  scheme: Scheme;
  /** The visitor already has a quote for this scheme. */
  another: boolean;
}

export function CreateQuoteCard({ scheme, another }: CreateQuoteCardProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const startQuote = useQuoteStarter(scheme);
  const start = useAction(async () => {
    const proposal = await startQuote();
    // A refusal means that this page is out of date.
    if (proposal) await navigate(proposalPath(scheme, proposal));
    else location.reload();
  });
  return (
    <section className="card home-card create-quote">
      <div>
        <h2>{scheme.name}</h2>
        <p className="muted">{scheme.summary}</p>
      </div>
      <Button
        variant={another ? 'secondary' : 'primary'}
        loading={start.pending}
        onClick={() => start.run()}
      >
        {t(another ? 'home.create.another' : 'home.create.first')}
      </Button>
      <TickList items={scheme.points} />
    </section>
  );
}
