import { createInstance, type i18n as I18n } from 'i18next';
import type { InterfaceWording } from '#schemas/generated/config.ts';
import type { Translate } from './messages.ts';

/** Its words come out as plain text, to be escaped where used. */
export function createI18n(language: string, wording: InterfaceWording): I18n {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: { translation: wording } },
    interpolation: { escapeValue: false },
    initAsync: false,
  });
  return i18n;
}

export function translateWith(i18n: I18n): Translate {
  return (keys, values) =>
    i18n.t(keys, {
      // These keys are built from configuration, so they have no type. A missing one shows as itself.
      defaultValue: [keys].flat().at(-1) ?? '',
      replace: values,
      ...(values?.count !== undefined && { count: Number(values.count) }),
    });
}

/** The interface's words outside a browser. */
export function createTranslator(language: string, wording: InterfaceWording): Translate {
  return translateWith(createI18n(language, wording));
}
