import type { Database } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { shelveAttempts } from '#server/sales/checkout/watch.ts';
import { updateRow } from './queries.ts';
import { revisionOf } from './revision.ts';
import type { ProposalRow } from './tables.ts';

/** Stores a change to what is being bought. A new revision voids the terms and any card page. */
export async function reviseRow(
  services: Services,
  tx: Database,
  row: ProposalRow,
  values: Partial<ProposalRow>,
): Promise<ProposalRow> {
  const voidsTerms = row.terms !== null && row.terms.revision !== revisionOf({ ...row, ...values });
  if (voidsTerms) await shelveAttempts(services, tx, row.proposalCode);
  return updateRow(tx, row, { ...values, ...(voidsTerms && { terms: null }) });
}
