import type { Theme } from '#schemas/generated/config.ts';
import '@fontsource-variable/figtree/index.css';
import './base.css';

export const textSizes = {
  xxxl: 'clamp(2.125rem, 1.45rem + 3vw, 3.75rem)',
  xxl: 'clamp(1.75rem, 1.5rem + 1.1vw, 2.375rem)',
  xl: 'clamp(1.3125rem, 1.23rem + 0.35vw, 1.5rem)',
  lg: '1.125rem',
  md: '1rem',
  sm: '0.875rem',
  xs: '0.75rem',
};

function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** The custom properties that every style sheet reads, the renderer's included. */
export function cssVariablesOf(theme: Theme): Record<string, string> {
  const colors = Object.entries(theme.colors).map(([name, value]) => [
    `--cf-${kebabCase(name)}`,
    value,
  ]);
  const sizes = Object.entries(textSizes).map(([name, value]) => [`--cf-text-${name}`, value]);
  return {
    ...Object.fromEntries([...colors, ...sizes]),
    '--cf-font': theme.fontFamily,
    '--cf-radius': `${theme.radius}px`,
    '--cf-button-case': theme.uppercaseButtons ? 'uppercase' : 'none',
  };
}

export function applyTheme(theme: Theme): void {
  for (const [name, value] of Object.entries(cssVariablesOf(theme))) {
    document.documentElement.style.setProperty(name, value);
  }
}
