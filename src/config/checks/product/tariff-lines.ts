import type { TariffFactor, TariffLine } from '#schemas/generated/config.ts';
import { editionsOf } from '#schemas/tariff.ts';
import type { BrandDraft, SchemeDraft } from '../../draft.ts';
import { errorAt, type Finding } from '../../findings.ts';
import { isDamaged } from '../../language/conform.ts';
import { isInDoubt } from '../../report.ts';
import { canHoldIn } from '../../scheme-underwriting.ts';
import { positionOf } from '../../source/positions.ts';
import { nearest } from '../../suggest.ts';
import { eachScheme, refer } from '../check.ts';
import { optionalCovers } from './covers.ts';

const mainLine = 'main';

function checkStart(line: TariffLine, earlier: string[], brand: BrandDraft): Finding[] {
  const starts = [line.base, line.basedOn].filter((start) => start !== undefined).length;
  if (starts === 1 || isDamaged(line)) {
    const what = 'an earlier line';
    return refer(brand, line, 'basedOn', { rule: 'unknown-line', what, known: earlier });
  }
  const message = `A line starts from "base" or from "basedOn", and "${line.id}" has ${starts === 0 ? 'neither' : 'both'}.`;
  return [errorAt(positionOf(line, starts === 0 ? 'id' : 'basedOn'), 'invalid-line', message)];
}

function checkStep(step: TariffFactor): Finding[] {
  const [first, second] = (['add', 'factor', 'rows'] as const).filter((key) => key in step);
  const extra = second ?? (first === 'add' && 'otherwise' in step ? 'otherwise' : undefined);
  if (!extra) return [];
  const advice =
    extra === 'otherwise'
      ? 'Use "firstOf" to fall back on another amount.'
      : 'Make them two steps.';
  const message = `"${step.id}" has both "${first}" and "${extra}". ${advice}`;
  return [errorAt(positionOf(step, extra), 'invalid-line', message)];
}

function checkLines(
  lines: TariffLine[],
  { code, settings }: SchemeDraft,
  brand: BrandDraft,
): Finding[] {
  const covers = optionalCovers(brand);
  const ids = lines.map(({ id }) => id);
  const wanted = [mainLine, ...(covers?.known ?? [])];
  // A misspelt id is reported as that, and not also as a line that is missing.
  const meant = ids.map((id) => (wanted.includes(id) ? id : (nearest(id, wanted) ?? id)));
  const lacks = (id: string): boolean => !meant.includes(id) && !isInDoubt(brand, id);

  const findings = lines.flatMap((line, at) => [
    ...checkStart(line, [...ids.slice(0, at), ...meant.slice(0, at)], brand),
    ...(line.factors ?? []).flatMap(checkStep),
    ...(covers
      ? refer(brand, line, 'id', {
          ...covers,
          what: `"${mainLine}" or an optional cover`,
          known: wanted,
        })
      : []),
  ]);
  if (lacks(mainLine)) {
    const message = `The tariff needs a line with the id "${mainLine}", for the policy itself.`;
    findings.push(errorAt(positionOf(lines), 'missing-line', message));
  }
  for (const cover of brand.underwriting.covers ?? []) {
    if (!cover.optional || !canHoldIn(code, cover.available) || !lacks(cover.id)) continue;
    const message = `"${cover.id}" is optional, but the tariff "${settings.tariff}" has no line to price it.`;
    findings.push(errorAt(positionOf(cover, 'id'), 'missing-line', message));
  }
  return findings;
}

export const tariffLines = eachScheme((scheme, brand) =>
  editionsOf(scheme).flatMap(({ tariff: { lines } }) =>
    lines ? checkLines(lines, scheme, brand) : [],
  ),
);
