import type { WorkCase, WorkDecision, WorkFact, WorkOutcome } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import type { Database, Services, WorkRow } from '#server/platform/index.ts';

export interface Casework {
  services: Services;
  db: Database;
  /** The admin, acting for the item's customer if it has one. */
  caller: Caller;
  row: WorkRow;
}

export interface Reading extends Partial<Pick<WorkCase, 'facts' | 'files' | 'owed'>> {
  outcomes: WorkOutcome[];
  /** Outcomes that only ask a provider again. The item closes when the provider answers. */
  staysOpenOn?: WorkOutcome[];
  /** Called only with one of `outcomes`, once the item is this admin's to decide. */
  decide?(decision: WorkDecision): Promise<void>;
}

/** Locks whatever an open item is about, and says how it stands. `db` is a transaction. */
export type Handler = (work: Casework) => Promise<Reading>;

/** Each name is a key under `desk.facts`. Those with no value are left out. */
export function factsOf(
  { translate }: Caller,
  values: Record<string, string | null | undefined>,
): WorkFact[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value ? [{ label: translate(`desk.facts.${name}`), value }] : [],
  );
}
