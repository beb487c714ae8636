import type { ReactNode } from 'react';
import type { Proposal } from '#schemas/generated/api.ts';
import { useProductDocuments } from '#web/api/documents.ts';
import { DocumentList } from '#web/ui/lists/document-list.tsx';

/** What to read before buying. The page that shows it gives it a heading. */
export function ProductDocuments({ proposal }: { proposal: Proposal }): ReactNode {
  return (
    <DocumentList
      documents={useProductDocuments(proposal)}
      opener={({ location }, name) => (
        <a href={location} target="_blank" rel="noreferrer">
          {name}
        </a>
      )}
    />
  );
}
