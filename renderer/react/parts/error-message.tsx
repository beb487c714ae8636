import type { ReactNode } from 'react';
import type { FieldError } from '../field.ts';
import { useRenderer } from '../renderer-provider.tsx';
import { Icon } from './icon.tsx';

export function ErrorMessage(props: { id: string; errors: readonly FieldError[] }): ReactNode {
  const { translate } = useRenderer().voice;
  const [error] = props.errors;
  if (!error) return null;
  return (
    <p className="cf-error" id={props.id}>
      <Icon name="alert" />
      <span className="cf-unseen">{translate('form.error')} </span>
      <span>{error.message}</span>
    </p>
  );
}
