import { maskSecrets } from './mask-secrets.ts';

/** A login or a key in the query may be replaced without making it another address. */
function withoutSecrets(address: string): string {
  return address
    .replace(/(?<=:\/\/)[^/@]*@/, '')
    .replace(/\?.*/s, (query) => maskSecrets(query).replace(/\*+/g, '*'));
}

/**
 * The addresses that are written elsewhere than in a finding's own text, such as in a variable above it.
 * They are compared word by word, since quotes, escapes and `+` may break one up.
 */
export function addressesBeyond(written: string, addresses: Iterable<string>): string[] {
  return [...addresses]
    .filter((address) => address.match(/[A-Za-z\d]+/g)?.some((word) => !written.includes(word)))
    .map(withoutSecrets)
    .sort();
}
