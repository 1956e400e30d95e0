/** Holds a server to the first list that it gives, where the lock has none. */
export interface FirstSeen {
  digests: Set<string | null>;
  /** Takes in a page, unless the first list is already whole. */
  learn(page: { name: unknown; digest: string | null }[], lastPage: boolean): void;
}

export function createFirstSeen(): FirstSeen {
  const digests = new Set<string | null>();
  const names = new Set<unknown>();
  let learning = true;
  return {
    digests,
    learn(page, lastPage) {
      // A name that comes again starts a second list, however the first one ended.
      learning &&= !page.some(({ name }) => names.has(name));
      if (!learning) return;
      for (const { name, digest } of page) {
        names.add(name);
        digests.add(digest);
      }
      // Some servers add their tools only after a first, empty list.
      learning = !lastPage || names.size === 0;
    },
  };
}
