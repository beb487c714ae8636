import type { Deadline } from './deadline.ts';

/** Every kind of deadline that `runDue` can meet. */
export const allDeadlines: readonly Deadline[] = [];
