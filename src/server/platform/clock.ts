/** Business time. Read it before a transaction, never inside one: the sandbox keeps it in the database. */
export interface Clock {
  now(): Promise<Date>;
}

export const systemClock: Clock = { now: async () => new Date() };
