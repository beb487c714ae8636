import type { Reading } from '../../engine/evaluation.ts';
import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { acceptPlain, readText, summariseText } from '../typed-text.ts';

const slots: Record<string, RegExp> = { '9': /\d/, a: /\p{L}/u, '*': /[\p{L}\d]/u };

/** Puts the mask's own characters in. It never drops a letter or digit to make the text fit. */
function applyMask(text: string, mask: string): Reading {
  const shape = Array.from(mask);
  const isSeparator = (character: string): boolean =>
    /\s/.test(character) || (shape.includes(character) && !/[\p{L}\d]/u.test(character));
  const characters = Array.from(text).filter((character) => !isSeparator(character));
  let masked = '';
  for (const symbol of shape) {
    const slot = slots[symbol];
    if (slot && !slot.test(characters[0] ?? '')) return refuse('pattern');
    masked += slot || characters[0] === symbol ? characters.shift() : symbol;
  }
  return characters.length === 0 ? accept(masked) : refuse('pattern');
}

export const text: WidgetDefinition = {
  read: (typed, { input }) =>
    readText(typed, (value) =>
      input.meta?.mask ? applyMask(value, input.meta.mask) : acceptPlain(value, input.meta),
    ),
  summarise: summariseText,
  errors: ['invalid', 'tooLong', 'pattern'],
  settings: { mask: 'optional', multiline: 'optional', paste: 'optional' },
};
