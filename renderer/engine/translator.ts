import { createInstance } from 'i18next';
import type { InterfaceWording } from '#schemas/generated/config.ts';
import type { Translate } from './messages.ts';

/** The interface's words outside a browser. They come out as plain text, to be escaped where used. */
export function createTranslator(language: string, wording: InterfaceWording): Translate {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: { translation: wording } },
    interpolation: { escapeValue: false },
    initAsync: false,
  });
  return (keys, values) =>
    i18n.t(keys, {
      replace: values,
      ...(values?.count !== undefined && { count: Number(values.count) }),
    });
}
