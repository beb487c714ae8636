// Each top-level input of a section is stored under its name, on the subject that its kind names.
import type { DisclosureKind, Form, Input } from '#schemas/generated/config.ts';
import { errorAt } from '../../findings.ts';
import { isDamaged } from '../../language/conform.ts';
import { isInDoubt } from '../../report.ts';
import { positionOf } from '../../source/positions.ts';
import { eachScheme, repeats } from '../check.ts';

const subjectByKind: Partial<Record<DisclosureKind, string>> = {
  ASSET_DISCLOSURE: 'asset',
  PROFILE_DISCLOSURE: 'profile',
};

function subjectOf(section: Form, input: Input): string | undefined {
  const kind = input.meta?.change ?? section.change;
  return kind && (subjectByKind[kind] ?? 'quote');
}

export const subjects = eachScheme(({ sections }, brand) => {
  const stored = sections.flatMap((section) =>
    section.inputs
      .filter(({ type }) => type !== 'notice' && type !== 'workedOut')
      .map((input) => ({ section, input, subject: subjectOf(section, input) })),
  );
  const homeless = stored.filter(
    ({ section, input, subject }) =>
      !subject && !isInDoubt(brand, 'change') && ![section, input, input.meta].some(isDamaged),
  );
  const clashes = repeats(stored, ({ section, input, subject }) =>
    subject && !section.repeat ? `${subject}.${input.name}` : undefined,
  );
  return [
    ...homeless.map(({ section, input }) => {
      const message = `Nothing says what kind of change saves "${input.name}". Set "change" in its "meta", or once for all of "${section.id}".`;
      return errorAt(positionOf(input, 'name'), 'missing-change', message);
    }),
    ...clashes.map(([{ input, subject }, first]) => {
      const message = `"${first.section.id}" already stores "${input.name}" on the ${subject}, so one answer would overwrite the other. Rename one.`;
      return errorAt(positionOf(input, 'name'), 'answer-clash', message);
    }),
  ];
});
