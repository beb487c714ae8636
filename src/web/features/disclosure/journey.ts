// The order of the disclosure, derived from what the server says of each section.
import type { Proposal } from '#schemas/generated/api.ts';

export type Sections = Proposal['sections'];

export interface Step {
  id: string;
  state: 'complete' | 'current' | 'next' | 'upcoming';
}

/** The sections that the progress list shows: all but the opening form. */
export function disclosureSections(sections: Sections, openingFormId: string): Sections {
  return sections.filter(({ id }) => id !== openingFormId);
}

/** A section with nothing required is complete from the start, so it counts only once reached. */
export function stepsOf(sections: Sections, currentId: string): Step[] {
  const gap = sections.findIndex(({ complete }) => !complete);
  return sections.map(({ id }, index) => {
    if (id === currentId) return { id, state: 'current' };
    if (gap === -1 || index < gap) return { id, state: 'complete' };
    return { id, state: index === gap ? 'next' : 'upcoming' };
  });
}

export interface NextSection {
  id: string;
  /** It was passed before, or should have been, so the customer is told why they are there. */
  reopened: boolean;
}

/**
 * Where to go once a section is saved, or undefined to leave the disclosure. Someone who came to
 * change one section is shown only what that change left unanswered.
 */
export function sectionAfter(
  sections: Sections,
  savedId: string,
  isChange: boolean,
): NextSection | undefined {
  const saved = sections.findIndex(({ id }) => id === savedId);
  const mustBeComplete = isChange ? sections : sections.slice(0, saved + 1);
  const gap = mustBeComplete.find(({ complete }) => !complete);
  if (gap) return { id: gap.id, reopened: true };
  const next = isChange ? undefined : sections[saved + 1];
  return next && { id: next.id, reopened: false };
}
