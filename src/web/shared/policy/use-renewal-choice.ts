import { useTranslation } from 'react-i18next';
import { problemOf } from '#web/api/client/api-error.ts';
import { usePolicyActions } from '#web/api/policies.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';

/** Turns auto-renewal on or off. False when the page was out of date, which it then no longer is. */
export function useRenewalChoice(
  policyId: string,
): (enabled: boolean, reason?: string) => Promise<boolean> {
  const { t } = useTranslation();
  const { chooseAutoRenewal, reload } = usePolicyActions(policyId);
  return async (enabled, reason) => {
    try {
      await chooseAutoRenewal(enabled, reason);
      return true;
    } catch (error) {
      if (problemOf(error)?.code !== 'policy-ended') throw error;
      const { renewal } = (await reload()).standing.cover;
      showSnackbar(t(renewal === 'RENEWED' ? 'policy.renewed' : 'renewal.tooLate'));
      return false;
    }
  };
}
