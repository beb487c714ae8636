import type { Mention } from '#config/checks/references/mentions.ts';
import { quoted } from '#config/suggest.ts';
import { visitor } from '#domain/product.ts';
import type { Viewer } from '#renderer/engine/index.ts';

/** Who is looking, and at a quote or a policy. */
export interface Role {
  /** Such as: a customer, on a policy. */
  name: string;
  viewer: Viewer;
  policy: boolean;
}

const visitorOnQuote: Role = { name: 'a visitor', viewer: visitor, policy: false };

/** The admins have none of the permissions that are tested, all, each alone, and all but each. */
export function rolesIn(mentions: readonly Mention[]): Role[] {
  const lists = mentions.flatMap(({ kind, node: test }) => {
    if (kind !== 'context') return [];
    if ('hasPermissions' in test) return [test.hasPermissions];
    return 'notHasPermissions' in test ? [test.notHasPermissions] : [];
  });
  const all = [...new Set(lists.flat())];
  const sets = [
    [],
    all,
    ...lists,
    ...all.flatMap((one) => [[one], all.filter((each) => each !== one)]),
  ];
  const people = new Map<string, Viewer>([['a customer', { ...visitor, anonymous: false }]]);
  for (const permissions of sets) {
    const held = quoted(permissions.toSorted(), 'conjunction') || 'no permissions';
    people.set(`an admin with ${held}`, { anonymous: false, admin: true, permissions });
  }
  const stage = (policy: boolean): Role[] =>
    [...people].map(([name, viewer]) => ({
      name: policy ? `${name} on a policy` : name,
      viewer,
      policy,
    }));
  return [visitorOnQuote, ...stage(false), ...stage(true)];
}
