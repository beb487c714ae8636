// A user's address is how they sign in, so a new one is proved first and the old one is told.
import { MailRefused } from '#providers/mail/mailer.ts';
import type { EmailChangeCode, EmailChangeRequest } from '#schemas/generated/api.ts';
import {
  ApiProblem,
  TooManyRequests,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import { userOf, type Caller } from '../auth/access.ts';
import { checkCode, lastCode, sendCode, spendCodes } from '../auth/built-in/codes.ts';
import { queueMail } from './queue-mail.ts';
import { readEmail } from './read-typed.ts';
import type { User } from './tables.ts';
import { findUserByEmail, updateUser } from './users.ts';

const refusals = {
  invalidEmail: [422, 'invalid-email', 'email'],
  sameEmail: [422, 'invalid-email', 'email'],
  tooManyCodes: [429, 'too-many-requests', 'email'],
  taken: [409, 'email-taken', 'code'],
  bothInUse: [409, 'email-taken', 'email'],
  staff: [403, 'staff-account', 'email'],
  noNote: [422, 'invalid-change', 'note'],
  wrongCode: [422, 'wrong-code', 'code'],
  expiredCode: [422, 'wrong-code', 'code'],
  tooManyAttempts: [422, 'wrong-code', 'code'],
} as const;

export function refuseEmailChange({ translate }: Caller, reason: keyof typeof refusals): never {
  const [status, code, path] = refusals[reason];
  const message = translate(`emailChange.refusals.${reason}`);
  throw new ApiProblem(status, code, [{ path, code: reason, message }]);
}

export function readNewEmail(caller: Caller, typed: string): string {
  const email = readEmail(typed, caller) ?? refuseEmailChange(caller, 'invalidEmail');
  return email === userOf(caller).email ? refuseEmailChange(caller, 'sameEmail') : email;
}

/** The old mailbox may be a stranger's, so it is told nothing of the new address or of any policy. */
export function tellOldAddress(services: Services, tx: Database, caller: Caller): Promise<void> {
  const to = userOf(caller).email;
  return queueMail(services, tx, caller, { to, template: 'email-changed', data: { isNew: false } });
}

const changeOf = ({ id }: User): string => `email of ${id}`;

/** Whether the address is in use is told only to someone who has shown that it is theirs. */
export async function requestEmailChange(
  services: Services,
  caller: Caller,
  request: EmailChangeRequest,
): Promise<void> {
  const email = readNewEmail(caller, request.email);
  await sendCode(services, caller, changeOf(userOf(caller)), email, 'email-change-code').catch(
    (error: unknown) => {
      if (error instanceof TooManyRequests) refuseEmailChange(caller, 'tooManyCodes');
      if (error instanceof MailRefused) refuseEmailChange(caller, 'invalidEmail');
      throw error;
    },
  );
}

export async function confirmEmailChange(
  services: Services,
  caller: Caller,
  { code }: EmailChangeCode,
): Promise<User> {
  const user = userOf(caller);
  const sent =
    (await lastCode(services.db, changeOf(user))) ?? refuseEmailChange(caller, 'expiredCode');
  const verdict = await checkCode(services, caller, sent, code);
  if (verdict !== 'right') refuseEmailChange(caller, verdict);
  return services.db.transaction(async (tx) => {
    const holder = await findUserByEmail(tx, user.brand, sent.email);
    if (holder && holder.id !== user.id) refuseEmailChange(caller, 'taken');
    await spendCodes(tx, sent);
    await tellOldAddress(services, tx, caller);
    return updateUser(tx, user, { email: sent.email });
  });
}
