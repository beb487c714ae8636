import type { InsuredProfile } from '#schemas/generated/api.ts';
import { fullNameOf } from './proposal-details.ts';

/** Each term once, with the names of the drivers that it applies to. */
export function groupByCode<Term extends { code: string; profileCode?: string }>(
  terms: readonly Term[],
  drivers: readonly Pick<InsuredProfile, 'profileCode' | 'firstName' | 'lastName'>[],
): (Term & { names: string[] })[] {
  const groups = new Map<string, Term & { names: string[] }>();
  for (const term of terms) {
    const group = groups.get(term.code) ?? { ...term, names: [] };
    const driver = drivers.find(({ profileCode }) => profileCode === term.profileCode);
    const name = driver && fullNameOf(driver);
    groups.set(term.code, name ? { ...group, names: [...group.names, name] } : group);
  }
  return [...groups.values()];
}
