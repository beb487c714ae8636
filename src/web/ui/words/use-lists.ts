import { useTranslation } from 'react-i18next';

type Lists = Record<'and' | 'or', (items: readonly string[]) => string>;

// Welsh "a" becomes "ac" before these.
const startsWithVowel = /^[aeiouy]/i;

/** "A, B and C". Chromium's Intl.ListFormat has no Welsh, so the words come from the wording. */
export function useLists(): Lists {
  const { t } = useTranslation();
  const join = (items: readonly string[], key: 'and' | 'andBeforeVowel' | 'or'): string => {
    const [first, last = ''] = [items.slice(0, -1).join(', '), items.at(-1)];
    return first ? t(`language.lists.${key}`, { first, last }) : last;
  };
  return {
    and: (items) =>
      join(
        items,
        startsWithVowel.test(items.at(-1)?.normalize('NFD') ?? '') ? 'andBeforeVowel' : 'and',
      ),
    or: (items) => join(items, 'or'),
  };
}
