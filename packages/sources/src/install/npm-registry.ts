import pLimit from 'p-limit';
import { type JsonObject, objectOf } from '../json.ts';
import { fetchPackument, type PackumentForm } from '../npm/packument.ts';
import type { Upstream } from '../upstream.ts';
import { cannotFreeze } from './request.ts';

const REQUESTS_AT_ONCE = 16;

/** The user's registry, each document of which is fetched once. */
export class Packuments {
  readonly #held = new Map<string, Promise<JsonObject | undefined>>();
  readonly inTurn = pLimit(REQUESTS_AT_ONCE);

  constructor(
    readonly npm: Upstream,
    readonly isPrivate: (name: string) => boolean,
  ) {}

  async get(name: string, form: PackumentForm = 'abbreviated'): Promise<JsonObject | undefined> {
    if (this.isPrivate(name)) throw cannotFreeze('one of its packages is private');
    const packument =
      this.#held.get(`${form} ${name}`) ?? this.inTurn(() => fetchPackument(this.npm, name, form));
    this.#held.set(`${form} ${name}`, packument);
    return packument;
  }

  async manifest(name: string, version: string): Promise<JsonObject | undefined> {
    const versions = objectOf((await this.get(name))?.versions);
    return Object.hasOwn(versions, version) ? objectOf(versions[version]) : undefined;
  }
}
