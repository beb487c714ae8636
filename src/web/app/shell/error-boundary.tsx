import { Component, type ReactNode } from 'react';
import { reportError } from '#web/shared/messages/error-reporting.ts';
import { FailurePage } from '#web/shared/messages/failure-page.tsx';

interface Props {
  /** Going to another page clears the failure. */
  page: string;
  children: ReactNode;
}

interface State {
  page: string;
  failure?: { error: unknown };
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { page: this.props.page };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { failure: { error } };
  }

  static getDerivedStateFromProps({ page }: Props, state: State): State | null {
    return page === state.page ? null : { page, failure: undefined };
  }

  override componentDidCatch(error: unknown): void {
    reportError(error);
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? <FailurePage error={failure.error} /> : this.props.children;
  }
}
