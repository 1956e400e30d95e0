import { invalidLock } from './read-json.ts';

type Fields = Record<string, unknown>;

/** Reads a value of one type, or says where it is not. */
export type Reader<T> = (value: unknown, path: string) => T;

export function expected(what: string, path: string): never {
  throw invalidLock(`needs ${what} at ${path}`);
}

export const text: Reader<string> = (value, path) =>
  typeof value === 'string' ? value : expected('a string', path);

export const fields: Reader<Fields> = (value, path) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? (value as Fields)
    : expected('an object', path);

export function listOf<T>(item: Reader<T>): Reader<T[]> {
  return (value, path) =>
    Array.isArray(value)
      ? value.map((one, index) => item(one, `${path}[${index}]`))
      : expected('a list', path);
}

/** Readers of an object's members. */
export function membersOf(value: unknown, path: string) {
  const object = fields(value, path);
  const required = <T>(key: string, read: Reader<T>) => read(object[key], `${path}.${key}`);
  const optional = <T>(key: string, read: Reader<T>) =>
    object[key] == null ? undefined : required(key, read);
  return { required, optional };
}

export function oneOf<Word extends string>(words: readonly Word[]): Reader<Word> {
  return (value, path) => words.find((word) => word === value) ?? expected(words.join(' or '), path);
}

export function recordOf<T>(member: Reader<T>): Reader<Record<string, T>> {
  return (value, path) =>
    Object.fromEntries(
      Object.entries(fields(value, path)).map(([key, one]) => [
        key,
        member(one, `${path}[${JSON.stringify(key)}]`),
      ]),
    );
}
