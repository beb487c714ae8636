import type { ComponentType } from 'react';
import type { WorkItem, WorkKind } from '#schemas/generated/api.ts';
import type { IconName } from '#web/ui/icon.tsx';
import { ReferralItem } from '../referral/referral-screens.tsx';

/** The admin is acting for the item's customer. */
export interface ScreenProps {
  item: WorkItem;
  onDecided: () => Promise<void>;
}

interface Kind {
  icon: IconName;
  /** Without one, the item shows the facts, files and outcomes that the server gives. */
  Screen?: ComponentType<ScreenProps>;
}

export const kinds: Record<WorkKind, Kind> = {
  'quote-referred': { icon: 'vehicle', Screen: ReferralItem },
  'change-referred': { icon: 'shield', Screen: ReferralItem },
  'renewal-referred': { icon: 'calendar', Screen: ReferralItem },
  'cover-in-doubt': { icon: 'alert' },
  'renewal-to-correct': { icon: 'calendar' },
  'check-to-review': { icon: 'person' },
  'document-to-review': { icon: 'document' },
  'refund-stuck': { icon: 'bank' },
  'refund-forgiven': { icon: 'bank' },
  'payment-stuck': { icon: 'card' },
  'payment-disputed': { icon: 'alert' },
  'wrong-payer': { icon: 'card' },
  'mail-refused': { icon: 'mail' },
  'job-stuck': { icon: 'clock' },
  'endpoint-down': { icon: 'external' },
};
