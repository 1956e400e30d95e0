import type { Publisher } from '@census/core';
import { Code } from './text.tsx';

export function PublisherName({ of: { kind, name } }: { of: Publisher }) {
  return (
    <>
      <Code of={name} />
      {kind === 'github' && ' on GitHub'}
    </>
  );
}

/** A namespace proves who listed a server. It says nothing of the vendor that a title names. */
export function proofOf({ kind, verified }: Publisher): string {
  const what = kind === 'github' ? 'GitHub account' : 'domain';
  return verified
    ? `The MCP registry verified control of this ${what}.`
    : `The official MCP registry verifies the ${what}, but this listing came from another source.`;
}
