import type { ReactNode } from 'react';

const paths = {
  design: 'M4 4h16v6H4ZM4 14h7v6H4ZM15 15h5M15 19h3',
  rules: 'M12 3 5 6v5c0 4.5 3 8 7 10 4-2 7-5.5 7-10V6ZM9 12l2 2 4-4.5',
  tariff: 'M17 7a4 4 0 0 0-8 .5V15c0 2-1 3.5-2.5 5H18M6 13h8',
  rates: 'M4 4v16h16M8 15l3.5-4.5 3 2.5L19 7',
  wording: 'M4 5h16v11H11l-4 4v-4H4ZM8 9h8M8 12.5h5',
  look: 'M12 3s6.5 6.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 9.5 12 3 12 3Z',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
  json: 'M9 4C5 4 8 11 4 12c4 1 1 8 5 8M15 4c4 0 1 7 5 8-4 1-1 8-5 8',
  review: 'm3 7 2 2 3.5-4M12 7h9M3 16l2 2 3.5-4M12 16h9',
  undo: 'M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  redo: 'm15 5 5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13',
  add: 'M12 5v14M5 12h14',
  remove: 'M6 6l12 12M18 6 6 18',
  up: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  grip: 'M9 6h.01M9 12h.01M9 18h.01M15 6h.01M15 12h.01M15 18h.01',
  branch: 'M6 4v7a4 4 0 0 0 4 4h9M15 11l4 4-4 4',
};

export type GlyphName = keyof typeof paths;

/** Decoration only: words beside it, or a label on its button, say the same. */
export function Glyph({ name }: { name: GlyphName }): ReactNode {
  return (
    <svg className="pv-glyph" data-glyph={name} viewBox="0 0 24 24" aria-hidden>
      <path d={paths[name]} />
    </svg>
  );
}

export function GlyphButton(props: {
  name: GlyphName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}): ReactNode {
  const { name, label, disabled, onClick } = props;
  // A button that is truly disabled would drop the focus that it has just been pressed with.
  return (
    <button
      type="button"
      className="pv-glyph-button"
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Glyph name={name} />
    </button>
  );
}
