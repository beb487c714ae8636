import { name, phone, type WidgetDefinition } from '#renderer/widgets/index.ts';
import type { Policyholder, PolicyholderUpdate } from '#schemas/generated/api.ts';
import { ApiProblem, recordAudit, type Database } from '#server/platform/index.ts';
import { userOf, type Caller } from '../auth/access.ts';
import { blockedForAdmins } from '../auth/admin.ts';
import { readTyped } from './read-typed.ts';
import { readSettings, settingsInWords, settingsOf } from './settings.ts';
import type { User } from './tables.ts';
import { updateUser } from './users.ts';

const details: readonly ['firstName' | 'lastName' | 'phone', WidgetDefinition, string][] = [
  ['firstName', name, 'It must be a name.'],
  ['lastName', name, 'It must be a name.'],
  ['phone', phone, 'It must be a UK phone number.'],
];

export function presentPolicyholder(caller: Caller, user: User | undefined): Policyholder {
  if (!user) return { accountRegistered: false };
  return {
    accountRegistered: true,
    userId: user.id,
    email: user.email,
    firstName: user.firstName ?? undefined,
    lastName: user.lastName ?? undefined,
    phone: user.phone ?? undefined,
    settings: settingsOf(caller, user),
    ...caller.claims,
  };
}

function inWords(caller: Caller, user: User): object {
  const named = details.map(([path]) => [path, user[path]]);
  return { ...Object.fromEntries(named), ...settingsInWords(caller, user) };
}

export async function updatePolicyholder(
  db: Database,
  caller: Caller,
  update: PolicyholderUpdate,
): Promise<Policyholder> {
  const user = userOf(caller);
  const { values, errors } = readSettings(caller, user, update.settings ?? {});
  for (const [path, widget, message] of details) {
    if (update[path] === undefined) continue;
    values[path] = readTyped(widget, update[path], caller);
    if (!values[path]) errors.push({ path, code: 'invalid', message });
  }
  if ((update.email ?? user.email).trim().toLowerCase() !== user.email.toLowerCase()) {
    if (caller.admin) throw blockedForAdmins();
    const message =
      'It is how this user signs in, and is changed with POST /api/policyholder/email.';
    errors.push({ path: 'email', code: 'readOnly', message });
  }
  if (errors.length > 0) throw new ApiProblem(422, 'invalid-change', errors);
  return db.transaction(async (tx) => {
    const updated = await updateUser(tx, user, values);
    if (caller.admin) {
      const [before, after] = [inWords(caller, user), inWords(caller, updated)];
      await recordAudit(tx, caller, { action: 'accountChanged', before, after });
    }
    return presentPolicyholder(caller, updated);
  });
}
