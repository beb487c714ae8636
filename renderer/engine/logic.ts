import type { Condition } from '#schemas/generated/config.ts';
import type { Context } from './evaluation.ts';

/** Undefined means that it depends on something left open. */
export type Truth = boolean | undefined;

/** A condition that is not made of others. */
export type Test = Exclude<Condition, { all: unknown } | { any: unknown } | { not: unknown }>;

function combine(parts: Condition[], decisive: boolean, judge: (test: Test) => Truth): Truth {
  let open = false;
  for (const part of parts) {
    const truth = decide(part, judge);
    if (truth === decisive) return decisive;
    open ||= truth === undefined;
  }
  return open ? undefined : !decisive;
}

/** Three-valued logic, so that a condition can be asked "for some viewer" or "for any answers". */
export function decide(condition: Condition, judge: (test: Test) => Truth): Truth {
  if ('all' in condition) return combine(condition.all, false, judge);
  if ('any' in condition) return combine(condition.any, true, judge);
  if (!('not' in condition)) return judge(condition);
  const truth = decide(condition.not, judge);
  return truth === undefined ? undefined : !truth;
}

export function testsIn(condition: Condition): Test[] {
  if ('all' in condition) return condition.all.flatMap(testsIn);
  if ('any' in condition) return condition.any.flatMap(testsIn);
  return 'not' in condition ? testsIn(condition.not) : [condition];
}

/** Tests on who is looking, and from where. They decide who sees an answer, never if it applies. */
export function testsTheViewer(test: Test): boolean {
  return !('input' in test || 'fact' in test || 'feature' in test || 'scheme' in test);
}

/** Undefined for a test on an answer or a fact. */
export function judgeContext(test: Test, context: Omit<Context, 'today' | 'timeZone'>): Truth {
  const { viewer } = context;
  const has = (permission: string): boolean => viewer.permissions.includes(permission);
  if ('feature' in test) return context.features[test.feature] === true;
  if ('scheme' in test) return test.scheme.includes(context.scheme);
  if ('policy' in test) return test.policy === context.policy;
  if ('anonymous' in test) return test.anonymous === viewer.anonymous;
  if ('admin' in test) return test.admin === viewer.admin;
  if ('hasPermissions' in test) return test.hasPermissions.every(has);
  if ('notHasPermissions' in test) return !test.notHasPermissions.some(has);
  return undefined;
}
