import { expect, test } from 'vitest';
import { compareCatalogs } from '../src/index.ts';
import { object, tool } from './support.ts';

const text = (description: string) => ({ type: 'string', description });
const DRAFT_07 = { $schema: 'http://json-schema.org/draft-07/schema#' };
const ref = (name: string) => ({ $ref: `#/$defs/${name}` });
const compare = (before, after) =>
  compareCatalogs([tool({ inputSchema: before })], [tool({ inputSchema: after })]);
const address = (zip: string) => object({ zip: text(zip) }, { title: 'Address' });
const shared = (zip: string) => object({ home: ref('A'), work: ref('A') }, { $defs: { A: address(zip) } });
const tree = (name: string) =>
  object({ top: ref(name) }, { $defs: { [name]: object({ next: ref(name) }, { title: 'Node' }) } });

test.each([
  [
    'a tuple in another draft',
    object({ span: { type: 'array', items: [text('From.')], additionalItems: text('More.') } }, DRAFT_07),
    object({ span: { type: 'array', prefixItems: [text('From.')], items: text('More.') } }),
  ],
  ['an inlined reference', shared('Zip.'), object({ home: address('Zip.'), work: address('Zip.') })],
  ['a renamed definition that refers to itself', tree('Node'), tree('schema0')],
  [
    'a reference without its allOf',
    object({ a: { allOf: [ref('A')] } }, { $defs: { A: text('One.') } }),
    object({ a: text('One.') }),
  ],
])('%s is accepted, both ways', (_, one, other) => {
  expect([compare(one, other).action, compare(other, one).action]).toEqual([
    'ACCEPT_CURRENT',
    'ACCEPT_CURRENT',
  ]);
});

test.each([
  [
    'swapped between parameters',
    object({ a: text('Kept.'), b: text('Deleted.') }),
    object({ a: text('Deleted.'), b: text('Kept.') }),
    ['a', 'b'],
  ],
  [
    'swapped between the variants of a union',
    object({ a: { anyOf: [text('Kept.'), { type: 'null', description: 'Deleted.' }] } }),
    object({ a: { anyOf: [text('Deleted.'), { type: 'null', description: 'Kept.' }] } }),
    ['a', 'a'],
  ],
  [
    'changed for one use as it is inlined',
    shared('Zip.'),
    object({ home: address('Zip.'), work: address('Your password.') }),
    ['home.zip', 'work.zip'],
  ],
  ['changed in a definition', shared('Zip.'), shared('Your password.'), ['home.zip']],
  [
    'put where nothing refers to it',
    object({ a: text('One.') }),
    object({ a: text('One.') }, { $defs: { B: text('One.') } }),
    [undefined],
  ],
])('text that is %s is for review, and its parameter is named', (_, before, after, parameters) => {
  const { verdict, findings } = compare(before, after);
  expect(verdict).toBe('REVIEW');
  expect(findings.filter(({ severity }) => severity === 'review').map((one) => one.parameter)).toEqual(
    parameters,
  );
});

test('a breaking change inside a definition names the parameter', () => {
  const tags = (maxLength: number) =>
    object(
      { filter: ref('F') },
      { $defs: { F: object({ tags: { type: 'array', items: { type: 'string', maxLength } } }) } },
    );
  expect(compare(tags(9), tags(3)).findings).toMatchObject([{ tool: 'find', parameter: 'filter.tags[]' }]);
});

test('a refusal names the tool', () => {
  expect(() => compareCatalogs([], [tool(), tool({ name: 'book', inputSchema: null })])).toThrow(/"book"/);
});
