import { fillTerms } from '#foundation/terms.ts';
import type { InterfaceWording, Terms } from '#schemas/generated/config.ts';
import errors from '../../../locales/en/errors.json' with { type: 'json' };
import form from '../../../locales/en/form.json' with { type: 'json' };
import terms from '../../../locales/en/terms.json' with { type: 'json' };

/** The renderer's own words, for an app that has no brand to give it them. */
export function englishWording(ownTerms?: Terms): InterfaceWording {
  return JSON.parse(JSON.stringify({ errors, form }), (_key, words: unknown) =>
    typeof words === 'string' ? fillTerms(words, { ...terms, ...ownTerms }) : words,
  );
}
