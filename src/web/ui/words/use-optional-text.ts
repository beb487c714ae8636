import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';

type OptionalText = (key: string, values?: Record<string, string | number>) => string | undefined;

/** For a key that data names, such as a provider's code. It may have no words, so `t` refuses it. */
export function useOptionalText(): OptionalText {
  const { t, i18n } = useTranslation();
  return useCallback(
    (key, values) =>
      i18n.exists(key, values) ? t(key, { ...values, defaultValue: '' }) : undefined,
    [t, i18n],
  );
}
