import { useAtom } from 'jotai';
import { atomWithStorage, createJSONStorage } from 'jotai/utils';
import type { PaymentSchedule, Proposal, Quote } from '#schemas/generated/api.ts';
import type { PaymentScheduleType } from '#schemas/generated/config.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';

/** By proposal code. It is kept for the tab, so that a reload or a sign-in does not undo it. */
const unsavedAtom = atomWithStorage<Record<string, PaymentScheduleType | undefined>>(
  'coverform.paymentSchedule',
  {},
  createJSONStorage(() => sessionStorage),
  { getOnInit: true },
);

export interface ScheduleChoice {
  /** The one that is chosen, saved or not. */
  schedule: PaymentSchedule;
  scheduleIn: (quote: Quote) => PaymentSchedule;
  choose: (type: PaymentScheduleType | undefined) => void;
  /** Sends a change only if the choice is not already the active schedule. */
  saveSchedule: () => Promise<Proposal>;
}

/** Every schedule is already priced, so looking at another needs no call and voids nothing. */
export function useScheduleChoice(): ScheduleChoice {
  const { proposal, save } = useOpenProposal();
  const [unsaved, setUnsaved] = useAtom(unsavedAtom);
  const { proposalCode } = proposal;
  const scheduleIn = (quote: Quote): PaymentSchedule =>
    quote.availablePaymentSchedules.find(({ type }) => type === unsaved[proposalCode]) ??
    activeScheduleOf(quote);
  const schedule = scheduleIn(proposal.quote);
  const choose: ScheduleChoice['choose'] = (type) => setUnsaved({ [proposalCode]: type });
  return {
    schedule,
    scheduleIn,
    choose,
    saveSchedule: async () => {
      if (schedule.active) return proposal;
      const saved = await save({
        applyRating: true,
        changes: [{ changeType: 'SELECT_PAYMENT_SCHEDULE', paymentScheduleType: schedule.type }],
      });
      choose(undefined);
      return saved;
    },
  };
}
