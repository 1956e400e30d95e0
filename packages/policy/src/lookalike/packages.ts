import { type PackageRef, packageSubject } from '@census/core';
import { isWithinEdits, preparedOnce, skeleton } from './spelling.ts';

// Thousands of unrelated packages share these words, so they identify nothing.
const COMMON_WORDS = /\b(?:mcp|server|cli)\b|[^a-z\d]/g;

/** With this much text of its own, a name is not two edits from another by chance. */
const LONG_ENOUGH = 7;

function spell(name: string) {
  const [, scope = '', base = name] = /^@([^/]*)\/(.*)$/.exec(name) ?? [];
  const ownLength = (text: string) => text.replace(COMMON_WORDS, '').length;
  const baseLength = ownLength(base);
  const shapes = { shape: skeleton(name), baseShape: skeleton(base), scopeShape: skeleton(scope) };
  return { name, scope, ...shapes, baseLength, length: ownLength(scope) + baseLength };
}

type Spelling = ReturnType<typeof spell>;

function isTypo(given: Spelling, known: Spelling): boolean {
  const length = given.scope === known.scope ? known.baseLength : known.length;
  return given.shape === known.shape || isWithinEdits(given.name, known.name, length < LONG_ENOUGH ? 1 : 2);
}

/** The known name under another scope or none, or with its scope folded in, as in `@other/vendor-mcp`. */
function isScopeSwap(given: Spelling, known: Spelling): boolean {
  if (given.scope === known.scope) return false;
  if (given.baseShape === known.shape) return true;
  if (given.baseShape !== known.baseShape) return false;
  return known.baseLength > 0 || given.scopeShape.includes(known.scopeShape);
}

const spellings = preparedOnce(spell);

/**
 * The well-known package that this name is a near miss of, or null.
 *
 * @example
 * findLookalikePackage({ kind: 'npm', name: 'mcp-remotee' }, { npm: ['mcp-remote'], pypi: [] }); // 'mcp-remote'
 */
export function findLookalikePackage(
  ref: PackageRef,
  wellKnown: Record<PackageRef['kind'], readonly string[]>,
): string | null {
  const name = packageSubject(ref).slice(ref.kind.length + 1);
  if (wellKnown[ref.kind].includes(name)) return null;
  const given = spell(name.toLowerCase());
  const known = spellings(wellKnown[ref.kind]);
  const original =
    known.find((other) => isWithinEdits(given.name, other.name, 1)) ??
    known.find((other) => isTypo(given, other) || isScopeSwap(given, other));
  return original?.name ?? null;
}
