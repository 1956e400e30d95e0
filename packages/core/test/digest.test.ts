import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson, digestOf, sha256 } from '../src/index.ts';
import * as inNode from '../src/sha256-node.ts';
import * as portable from '../src/sha256-portable.ts';

test('keys sort by UTF-16 unit, index keys too, and numbers take their shortest form', () => {
  expect(
    canonicalJson({
      b: 1e21,
      10: -0,
      9: [0.000001, undefined],
      '\u{1f600}': null,
      '\ufb33': 'a\n',
      skipped: undefined,
    }),
  ).toBe('{"10":0,"9":[0.000001,null],"b":1e+21,"\u{1f600}":null,"\ufb33":"a\\n"}');
});

test('a key named __proto__ counts', () => {
  expect(canonicalJson(JSON.parse('{"__proto__":1}'))).toBe('{"__proto__":1}');
});

test('digests are SHA-256', () => {
  expect(sha256('abc')).toBe('sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
  expect(digestOf({ b: 1, a: [] })).toBe(sha256('{"a":[],"b":1}'));
});

test('Node and browsers hash alike', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.uint8Array()), (data) => {
      expect(portable.sha256Hex(data)).toBe(inNode.sha256Hex(data));
    }),
    { seed: 1 },
  );
});
