import MuiButton, { type ButtonProps as MuiButtonProps } from '@mui/material/Button';
import type { MouseEvent, ReactNode } from 'react';
import './styles/button.css';

const variants = {
  primary: { variant: 'contained', color: 'primary' },
  secondary: { variant: 'outlined', color: 'primary' },
  text: { variant: 'text', color: 'primary' },
  destructive: { variant: 'contained', color: 'error' },
} satisfies Record<string, MuiButtonProps>;

export interface ButtonProps extends Omit<MuiButtonProps, 'variant' | 'color' | 'size' | 'sx'> {
  variant?: keyof typeof variants;
  layout?: 'default' | 'fixed' | 'small';
  loading?: boolean;
  /** For a router's link, given as `component`. */
  to?: string;
  /** Called in place of `onClick` while disabled, to explain why nothing happens. */
  onBlockedClick?: () => void;
}

/** Never `disabled` to the browser, which would drop focus and hide it from the keyboard. */
export function Button(props: ButtonProps): ReactNode {
  const { variant = 'primary', layout = 'default', loading, disabled, ...others } = props;
  const { onClick, onBlockedClick, className = '', children, ...rest } = others;
  const blocked = loading || disabled;

  const click = (event: MouseEvent<HTMLButtonElement>): void => {
    if (!blocked) return onClick?.(event);
    event.preventDefault();
    if (!loading) onBlockedClick?.();
  };

  return (
    <MuiButton
      {...variants[variant]}
      {...rest}
      disableElevation
      disableRipple
      size={layout === 'small' ? 'small' : 'large'}
      className={`cf-button cf-button-${variant} cf-button-${layout} ${className}`}
      aria-disabled={blocked || undefined}
      aria-busy={loading || undefined}
      onClick={click}
    >
      {loading && <span className="cf-spinner" aria-hidden />}
      {children}
    </MuiButton>
  );
}
