export interface Store {
  get(key: string): string | undefined;
  /** Undefined forgets it. */
  set(key: string, text: string | undefined): void;
  keys(): string[];
}

/** A browser may forbid storage, or have filled it. What is kept then lasts until a reload. */
function storeIn(open: () => Storage): Store {
  const memory = new Map<string, string>();
  function attempt<Result>(
    work: (storage: Storage) => Result,
    otherwise?: () => void,
  ): Result | undefined {
    try {
      return work(open());
    } catch {
      otherwise?.();
      return undefined;
    }
  }
  return {
    get: (key) => memory.get(key) ?? attempt((storage) => storage.getItem(key)) ?? undefined,
    set(key, text) {
      memory.delete(key);
      if (text === undefined) attempt((storage) => storage.removeItem(key));
      else
        attempt(
          (storage) => storage.setItem(key, text),
          () => memory.set(key, text),
        );
    },
    keys: () => [...memory.keys(), ...(attempt(Object.keys) ?? [])],
  };
}

export const tabStorage = storeIn(() => sessionStorage);
export const browserStorage = storeIn(() => localStorage);
