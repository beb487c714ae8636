import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TimelineEvent } from '#schemas/generated/api.ts';
import { useSession } from '#web/shared/session/session.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { useOptionalText } from '#web/ui/words/use-optional-text.ts';
import { readableName } from '../readable.ts';
import { Changes } from './changes.tsx';
import './event-list.css';

interface EventListProps {
  events: readonly TimelineEvent[];
  heading: 'h2' | 'h3';
  /** Whether each event's changes start open. */
  unfolded?: boolean;
}

export function EventList({ events, heading: Heading, unfolded }: EventListProps): ReactNode {
  const { t } = useTranslation();
  const optionalText = useOptionalText();
  const { moment } = useFormatters();
  const name = useSession().admin?.customer?.name ?? t('admin.unnamed');
  return (
    <ol className="plain-list event-list">
      {events.map(({ at, by, adminEmail = '', action, subject, detail, changes }, place) => (
        <li key={String(events.length - place)} data-by={by}>
          <Heading>
            {optionalText(`admin.actions.${action}`) ??
              optionalText(`customerFile.events.${action}`) ??
              readableName(action)}
          </Heading>
          {detail && <p className="event-detail">{detail}</p>}
          <p className="small muted">
            {[
              by !== 'SYSTEM' && t(`customerFile.by.${by}`, { adminEmail, name }),
              subject,
              moment(at),
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <Changes changes={changes} unfolded={unfolded} />
        </li>
      ))}
    </ol>
  );
}
