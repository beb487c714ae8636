import type { FieldProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { contrastsOf } from '#authoring/contrast.ts';
import { isRecord, valueAt } from '#foundation/data.ts';
import type { Theme } from '#schemas/generated/config.ts';
import { TextBox, textOf } from '../panels/boxes.tsx';
import { useLabels } from '../panels/plain-fields.tsx';
import { useSetting } from '../panels/setting.ts';
import { inWords } from '../panels/titles.ts';
import { Badge } from '../shell/controls.tsx';
import { useStudio } from '../studio.ts';

/** As in the file, which is known before the product has been read again. */
export function useColours(): Theme['colors'] {
  const { layer, product } = useStudio();
  const saved = valueAt(layer.documents['brand.json']?.value, ['theme', 'colors']);
  return { ...product.brand.theme.colors, ...(isRecord(saved) && saved) };
}

/** With the contrast of the colour that it stands out from least. */
export function ColourField(props: FieldProps): ReactNode {
  const { name } = props;
  const { title, value, set } = useSetting();
  const colors = { ...useColours(), [name]: textOf(value) };
  const [worst] = contrastsOf(colors)
    .filter(({ front, back }) => front === name || back === name)
    .toSorted((a, b) => a.ratio / a.needed - b.ratio / b.needed);
  const take = (text: string): string | void => {
    const digits = /^#?([\da-f]{6})$/i.exec(text.trim())?.[1];
    return digits ? set(`#${digits.toLowerCase()}`) : 'Type six digits, such as #14505c.';
  };
  const isLow = worst && worst.ratio < worst.needed;
  return (
    <div className="pv-colour">
      <input
        type="color"
        aria-label={`Pick “${title}”`}
        value={textOf(value)}
        onChange={({ target }) => set(target.value)}
      />
      <TextBox {...useLabels(props)} text={textOf(value)} onText={take} />
      {worst && <Badge state={isLow ? 'error' : 'good'}>{worst.ratio.toFixed(1)} to 1</Badge>}
      {isLow && (
        <p className="pv-fault" role="status">
          Too close to “{inWords(worst.front === name ? worst.back : worst.front)}”. It needs{' '}
          {worst.needed} to 1.
        </p>
      )}
    </div>
  );
}
