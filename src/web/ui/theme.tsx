import GlobalStyles from '@mui/material/GlobalStyles';
import { createTheme, ThemeProvider, type Theme as MuiTheme } from '@mui/material/styles';
import { useMemo, type ReactNode } from 'react';
import type { Theme } from '#schemas/generated/config.ts';
import '@fontsource-variable/figtree/index.css';
import './base.css';

const textSizes = {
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

function muiThemeOf({ colors, fontFamily, radius, uppercaseButtons }: Theme): MuiTheme {
  return createTheme({
    breakpoints: { values: { xs: 480, sm: 768, md: 1024, lg: 1200, xl: 1600 } },
    palette: {
      primary: { main: colors.primary, contrastText: colors.onPrimary },
      error: { main: colors.error },
      warning: { main: colors.warning },
      success: { main: colors.success },
      info: { main: colors.info },
      text: { primary: colors.text, secondary: colors.mutedText },
      background: { default: colors.background, paper: colors.surface },
      divider: colors.border,
    },
    shape: { borderRadius: radius },
    typography: {
      fontFamily,
      h1: { fontSize: textSizes.xxxl },
      h2: { fontSize: textSizes.xxl },
      h3: { fontSize: textSizes.xl },
      h4: { fontSize: textSizes.lg },
      body1: { fontSize: textSizes.md },
      body2: { fontSize: textSizes.sm },
      caption: { fontSize: textSizes.xs },
      button: { fontWeight: 600, textTransform: uppercaseButtons ? 'uppercase' : 'none' },
    },
    components: { MuiButtonBase: { defaultProps: { disableRipple: true } } },
  });
}

interface BrandThemeProps {
  theme: Theme;
  children: ReactNode;
}

export function BrandTheme({ theme, children }: BrandThemeProps): ReactNode {
  const muiTheme = useMemo(() => muiThemeOf(theme), [theme]);
  return (
    <ThemeProvider theme={muiTheme}>
      <GlobalStyles styles={{ ':root': cssVariablesOf(theme) }} />
      {children}
    </ThemeProvider>
  );
}
