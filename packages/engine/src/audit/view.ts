import type { Fact, FactKind, Launch, Outage, Resolution, Row, ServerEntry } from '@census/core';
import { createMemoryLookup, entryKeys, type Lookup } from '@census/resolve';
import { STARTER_ADVISORIES, STARTER_ROWS } from '@census/resolve/starter';
import type { Store } from '@census/store';

let starter: Lookup | undefined;

export function starterLookup(): Lookup {
  starter ??= createMemoryLookup(STARTER_ROWS);
  return starter;
}

const isHostKey = (key: string) => key.startsWith('host:');

/** The part of the Census that one audit sees: the starter list, what was stored, and what it has just learned. */
export class CensusView {
  outages: Outage[] = [];
  readonly #store: Store;
  readonly #rows = new Map<string, Row>();
  readonly #facts = new Map<string, Fact[]>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** One store read, of whatever is not here yet. */
  async load(keys: string[], wanted: string[]): Promise<void> {
    const subjects = [...new Set(wanted)].filter((subject) => !this.#facts.has(subject));
    if (keys.length + subjects.length === 0) return;
    const known = await this.#store.read({ keys: [...new Set(keys)], subjects });
    for (const subject of subjects) this.#facts.set(subject, []);
    const asked = new Set(subjects);
    this.add({ facts: STARTER_ADVISORIES.filter(({ subject }) => asked.has(subject)) });
    this.outages = known.outages;
    this.add(known);
  }

  /** Loads the rows that the entries may be, and the facts of `subjects`, and says which row each entry is. */
  async resolve<T extends { entry: ServerEntry; launch: Launch }>(
    items: T[],
    resolveOne: (item: T, lookup: Lookup) => Resolution,
    subjects: string[] = [],
  ): Promise<Resolution[]> {
    const keys = items.map(({ entry, launch }) => entryKeys(entry, launch, starterLookup()));
    // A gateway's host stands for many rows, so hosts are read only for the URLs that no row lists.
    await this.load(
      keys.flat().filter((key) => !isHostKey(key)),
      subjects,
    );
    const resolveAll = (lookup: Lookup) => items.map((item) => resolveOne(item, lookup));
    const resolutions = resolveAll(this.lookup());
    const hosts = keys.flatMap((own, index) =>
      resolutions[index]?.method === 'remote_url' ? [] : own.filter(isHostKey),
    );
    if (hosts.length === 0) return resolutions;
    await this.load(hosts, []);
    return resolveAll(this.lookup());
  }

  /** A fact takes the place of an earlier one about the same thing. */
  add({ rows = [], facts = [] }: { rows?: Row[]; facts?: Fact[] }): void {
    for (const row of rows) this.#rows.set(row.name, row);
    for (const fact of facts) {
      const others = this.factsOf(fact.subject).filter(
        ({ kind, key }) => kind !== fact.kind || key !== fact.key,
      );
      this.#facts.set(fact.subject, [...others, fact]);
    }
  }

  factsOf(subject: string): Fact[] {
    return this.#facts.get(subject) ?? [];
  }

  find<K extends FactKind>(subject: string, kind: K, key = ''): Fact<K> | undefined {
    return this.factsOf(subject).find((fact) => fact.kind === kind && fact.key === key) as
      | Fact<K>
      | undefined;
  }

  lookup(): Lookup {
    return createMemoryLookup(this.#rows.values(), starterLookup());
  }
}
