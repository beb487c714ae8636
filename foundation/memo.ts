/** Works something out the first time that an object needs it, and lets it go with the object. */
export function onceFor<Key extends object, Result>(
  work: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => kept(results, key, work);
}

const mostRemembered = 2000;

/** The same for a text or a number. Nothing lets those go, so all are forgotten once there are many. */
export function onceForEach<Key extends string | number, Result>(
  work: (key: Key) => Result,
): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    if (results.size > mostRemembered) results.clear();
    return kept(results, key, work);
  };
}

interface Store<Key, Result> {
  get(key: Key): Result | undefined;
  set(key: Key, result: Result): unknown;
}

/** What the store has for the key, which is worked out and put there if it has nothing. */
export function kept<Key, Result>(
  store: Store<Key, Result>,
  key: Key,
  work: (key: Key) => Result,
): Result {
  const known = store.get(key);
  if (known !== undefined) return known;
  const result = work(key);
  store.set(key, result);
  return result;
}

/** Gives the last result for a key again, for as long as what it was made from is the very same. */
export function whileUnchanged<Key, Result>(
  store: Store<Key, { inputs: readonly unknown[]; result: Result }>,
): (key: Key, inputs: readonly unknown[], work: () => Result) => Result {
  return (key, inputs, work) => {
    const last = store.get(key);
    if (
      last?.inputs.length === inputs.length &&
      last.inputs.every((each, at) => each === inputs[at])
    ) {
      return last.result;
    }
    const result = work();
    store.set(key, { inputs, result });
    return result;
  };
}
