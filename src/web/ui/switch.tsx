import type { ReactNode } from 'react';
import './switch.css';

interface SwitchProps {
  label: string;
  /** The id of what says the effect of it. */
  describedBy: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** A setting that takes effect as soon as it is changed. */
export function Switch({ label, describedBy, checked, onChange }: SwitchProps): ReactNode {
  return (
    <label className="spread switch">
      {label}
      <input
        type="checkbox"
        role="switch"
        aria-describedby={describedBy}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}
