import { isList } from '#foundation/data.ts';
import { optionNamed, optionsOf, optionText } from '../choice/definition.ts';
import { accept, blank, refuse, type WidgetDefinition } from '../definition.ts';

/** The answer lists what is ticked in the order offered, so that equal answers are stored alike. */
export const multiChoice: WidgetDefinition = {
  read: (typed, { input, withdrawn }) => {
    if (!isList(typed)) return refuse('invalid');
    const named = new Set(typed.map((each) => optionNamed(input, each)));
    if (named.has(undefined)) return refuse('enum');
    const ticked = optionsOf(input).filter(
      (option) => named.has(option) && !withdrawn?.includes(String(option)),
    );
    if (ticked.length === 0) return blank;
    const clashes =
      ticked.length > 1 && ticked.some((each) => input.meta?.exclusive?.includes(each));
    return clashes ? refuse('exclusive') : accept(ticked);
  },
  summarise: (value, context) => {
    const texts = [value].flat().map((each) => optionText(each, context));
    return texts.join(texts.some((text) => text.includes(',')) ? '; ' : ', ');
  },
  errors: ['invalid', 'enum', 'exclusive'],
  settings: {
    exclusive: 'optional',
    columns: 'optional',
    unit: 'optional',
    conditionalOptions: 'optional',
  },
};
