import { createTheme, ThemeProvider, type Theme as Made } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { onceFor } from '#foundation/memo.ts';
import type { Theme } from '#schemas/generated/config.ts';
import { useSite } from './site.ts';
import { textSizes } from './theme.ts';

const muiThemeOf = onceFor(({ colors, fontFamily, radius, uppercaseButtons }: Theme): Made =>
  createTheme({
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
  }),
);

/** Goes round each styled part of MUI, and not round the app, so that only its own screen loads it. */
export function MuiTheme({ children }: { children: ReactNode }): ReactNode {
  return <ThemeProvider theme={muiThemeOf(useSite().theme)}>{children}</ThemeProvider>;
}
