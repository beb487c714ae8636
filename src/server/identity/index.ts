// Who is calling: sessions, sign-in, admin mode and users.
export { identityModule } from './module.ts';
export { callerFor, enforceAccess, findVisitor, userOf, type Caller } from './auth/access.ts';
export { actorOf, onBehalfOfHeader } from './auth/admin.ts';
export { ensureKeys } from './auth/built-in/keys.ts';
export { builtInProviderRoutes } from './auth/built-in/routes.ts';
export { endSignIns } from './auth/built-in/sign-ins.ts';
export { signInCodes } from './auth/built-in/tables.ts';
export { providerPath, signAccessToken } from './auth/built-in/tokens.ts';
export { extendSession, findSessionOwner, openSession } from './auth/sessions.ts';
export { describeAdminSignIn, describeSignIn, openSignIn } from './auth/sign-in.ts';
export { readNewEmail, refuseEmailChange, tellOldAddress } from './users/email-change.ts';
export { inCustomersLanguage, rememberLanguage } from './users/language.ts';
export { queueMail, queueMailFor } from './users/queue-mail.ts';
export { readEmail, readTyped } from './users/read-typed.ts';
export { settingNames, startingSettings } from './users/settings.ts';
export { foldCase, identities, users, type User } from './users/tables.ts';
export {
  admitUser,
  completeUser,
  findOrCreateUser,
  findUser,
  findUserByEmail,
  updateUser,
} from './users/users.ts';
