import { createInstance, type i18n } from 'i18next';
import type { Site } from '#schemas/generated/api.ts';
import { report } from '#web/shared/messages/error-reporting.ts';

/** The server has already laid the brand's words over the interface's, in the visitor's language. */
export function createTranslations(site: Pick<Site, 'name' | 'language' | 'wording'>): i18n {
  const translations = createInstance();
  void translations.init({
    lng: site.language,
    fallbackLng: 'en',
    resources: { [site.language]: { translation: site.wording } },
    initAsync: false,
    // React escapes what it shows.
    interpolation: { escapeValue: false, defaultVariables: { brand: site.name } },
    saveMissing: true,
    saveMissingPlurals: false,
    missingKeyHandler: (_languages, _namespace, key) => {
      report({ kind: 'missingTranslation', message: key });
    },
    missingInterpolationHandler: (text: string, [placeholder]: string[]) => {
      report({ kind: 'missingInterpolation', message: `${placeholder} in: ${text}` });
      return '';
    },
  });
  return translations;
}
