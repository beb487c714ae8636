import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SWRResponse } from 'swr';
import type { PolicyDocument } from '#schemas/generated/api.ts';
import { Icon } from '../icon.tsx';
import { Notice } from '../notice.tsx';
import { Skeleton } from '../skeleton.tsx';
import { useOptionalText } from '../words/use-optional-text.ts';
import './document-list.css';

interface DocumentListProps<Item> {
  documents: SWRResponse<Item[], unknown>;
  /** Wraps a document's name in the link or button that opens it. */
  opener: (document: Item, name: ReactNode) => ReactNode;
}

export function DocumentList<Item extends PolicyDocument>(
  props: DocumentListProps<Item>,
): ReactNode {
  const { t, i18n } = useTranslation();
  const optionalText = useOptionalText();
  const { data, error, mutate } = props.documents;
  if (!data && !error) return <Skeleton height="14rem" />;
  if (!data) {
    return (
      <Notice tone="warning">
        {t('documents.failed')}{' '}
        <button type="button" className="link-button" onClick={() => void mutate()}>
          {t('documents.retry')}
        </button>
      </Notice>
    );
  }
  return (
    <ul className="plain-list card document-list">
      {data.map((document) => (
        <li key={document.docId}>
          <Icon name="document" />
          <div>
            {props.opener(
              document,
              <>
                {document.title} <span className="visually-hidden">{t('documents.newTab')}</span>
              </>,
            )}
            <p className="small muted">
              {document.summary}{' '}
              {document.language &&
                document.language !== i18n.language &&
                (optionalText(`documents.issuedIn.${document.language}`) ??
                  t('documents.issuedIn.another'))}
            </p>
          </div>
          <Icon name="external" />
        </li>
      ))}
    </ul>
  );
}
