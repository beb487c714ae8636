import type { ComponentProps, ElementType, MouseEvent, ReactNode } from 'react';
import '../styles/button.css';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'text' | 'destructive';
  layout?: 'default' | 'fixed' | 'small';
  loading?: boolean;
  /** Makes it a link. */
  href?: string;
  /** A router's link, and where it leads. */
  component?: ElementType;
  to?: string;
  /** Called in place of `onClick` while disabled, to explain why nothing happens. */
  onBlockedClick?: () => void;
}

/** Never `disabled` to the browser, which would drop focus and hide it from the keyboard. */
export function Button(props: ButtonProps): ReactNode {
  const { variant = 'primary', layout = 'default', loading, disabled, ...others } = props;
  const { onClick, onBlockedClick, className = '', component, children, ...rest } = others;
  const Tag = component ?? (rest.href ? 'a' : 'button');
  const blocked = loading || disabled;

  const click = (event: MouseEvent<HTMLButtonElement>): void => {
    if (!blocked) return onClick?.(event);
    event.preventDefault();
    if (!loading) onBlockedClick?.();
  };

  return (
    <Tag
      type={Tag === 'button' ? 'button' : undefined}
      {...rest}
      className={`cf-button cf-button-${variant} cf-button-${layout} ${className}`}
      aria-disabled={blocked || undefined}
      aria-busy={loading || undefined}
      onClick={click}
    >
      {loading && <span className="cf-spinner" aria-hidden />}
      {children}
    </Tag>
  );
}
