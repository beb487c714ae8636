import type { ReactNode } from 'react';
import type { Option } from './select.tsx';

interface TilesProps {
  name: string;
  options: readonly (Option & { detail?: string })[];
  value: string;
  /** On a wide screen. */
  columns?: number;
  /** Whether this is where an error should send focus. */
  invalid?: boolean;
  onChange: (value: string) => void;
}

/** Short options stay side by side even on a phone. */
const briefLength = 5;

/** Native radios, each in a tile that can be tapped anywhere. */
export function Tiles(props: TilesProps): ReactNode {
  const { name, options, value, columns = 1, invalid, onChange } = props;
  const isBrief = options.every(({ text }) => text.length <= briefLength);
  return (
    <div
      className="cf-tiles"
      data-columns={columns}
      data-brief={isBrief ? '' : undefined}
      data-invalid={invalid ? '' : undefined}
    >
      {options.map((option) => (
        <label key={option.value} className="cf-tile">
          <input
            type="radio"
            name={name}
            value={option.value}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <span>
            {option.text} {option.detail && <small>{option.detail}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}
