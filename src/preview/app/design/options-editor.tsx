// A choice's options and their wording, which are in two files and are edited as one list.
import type { ReactNode } from 'react';
import { listIn } from '#authoring/editing/paths.ts';
import { optionsOf } from '#renderer/widgets/index.ts';
import type { Input, Scalar } from '#schemas/generated/config.ts';
import type { Operation } from '../../protocol.ts';
import { Adder, readNumber, TextBox, textOf } from '../panels/boxes.tsx';
import { Origin } from '../panels/origin.tsx';
import { useStored, valueIn, within, type At } from '../panels/setting.ts';
import { optionFrom } from '../panels/titles.ts';
import { GlyphButton } from '../shell/glyph.tsx';
import { useStudio } from '../studio.ts';
import { definitionAt, wordsAt, type Named } from './forms.ts';

function OptionText({ at, option }: { at: At; option: Scalar }): ReactNode {
  const { value, set } = useStored(at, `Option ${option}`);
  return (
    <TextBox
      aria-label={`Wording of ${option}`}
      title={`Stored as ${option}`}
      wraps
      text={textOf(value)}
      placeholder={String(option)}
      onText={(text) => set(text || undefined)}
    />
  );
}

export function OptionsEditor({ question, input }: { question: Named; input: Input }): ReactNode {
  const { layer, session, edit } = useStudio();
  const options = optionsOf(input);
  const at = within(definitionAt(layer, question), 'schema', 'enum');
  const textAt = (language: string, option: Scalar): At =>
    within(wordsAt(layer, language, question), 'options', String(option));

  // From the list as it is when its turn comes, so that two quick changes both count.
  const change = (
    label: string,
    next: (now: unknown[]) => unknown[],
    words: Operation[] = [],
  ): void =>
    void edit(label, (now) => [
      { op: 'set', ...at, value: next(listIn(valueIn(now, at))) },
      ...words,
    ]);
  const add = (text: string): string | void => {
    const isAmounts = options.some((each) => typeof each === 'number');
    const option = isAmounts
      ? readNumber(text.replace(/^£/, ''))
      : optionFrom(text, options.length);
    if (option === undefined) return 'These options are numbers.';
    if (options.includes(option)) return `There is already an option called ${option}.`;
    const words: Operation[] = isAmounts
      ? []
      : [{ op: 'set', ...textAt(layer.languages[0] ?? 'en', option), value: text }];
    return change(`Add the option “${text}”`, (now) => [...now, option], words);
  };
  const remove = (option: Scalar): void =>
    change(
      `Remove the option “${option}”`,
      (now) => now.filter((each) => each !== option),
      layer.languages.map((language): Operation => ({ op: 'reset', ...textAt(language, option) })),
    );

  return (
    <section className="pv-block" tabIndex={-1} aria-label="Options">
      <div className="pv-caption">
        <span className="pv-label">Options</span>
        <Origin at={at} title="Options" />
      </div>
      {options.map((option, index) => (
        <div className="pv-entry" key={String(option)}>
          <OptionText at={textAt(session.selection.language, option)} option={option} />
          <div className="pv-entry-tools">
            <GlyphButton
              name="up"
              label={`Move ${option} up`}
              disabled={index === 0}
              onClick={() =>
                change(`Move the option “${option}”`, (now) =>
                  now.filter((each) => each !== option).toSpliced(index - 1, 0, option),
                )
              }
            />
            <GlyphButton
              name="remove"
              label={`Remove ${option}`}
              disabled={options.length === 1}
              onClick={() => remove(option)}
            />
          </div>
        </div>
      ))}
      <Adder label="New option" onAdd={add} />
    </section>
  );
}
