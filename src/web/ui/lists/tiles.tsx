import { useId, type ReactNode } from 'react';
import './tiles.css';

interface TilesProps<Value> {
  legend: string;
  options: readonly { value: Value; text: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** A short choice, made outside any form. */
export function Tiles<Value>({ legend, options, value, onChange }: TilesProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="tiles">
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={option.text}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.text}
        </label>
      ))}
    </fieldset>
  );
}
