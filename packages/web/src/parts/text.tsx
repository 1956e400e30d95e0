import { printable } from '@census/core';
import { duration } from '../words.ts';
import { useSite } from './site.tsx';

// An emoji's own joiners and selectors hide nothing, and neither do line breaks and tabs.
const AS_IT_IS = /(\p{Extended_Pictographic}\ufe0f?(?:\u200d\p{Extended_Pictographic}\ufe0f?)*|\r?\n|\t)/u;

/** Others' text with its invisible characters spelled out. */
export function visible(text: string): string {
  return text
    .split(AS_IT_IS)
    .map((part, index) => (index % 2 === 1 ? part : printable(part)))
    .join('');
}

/** Others' words. They cannot turn the direction of ours. */
export function Text({ of }: { of: string }) {
  return <bdi>{visible(of)}</bdi>;
}

/** A name, address or digest, character for character. */
export function Code({ of }: { of: string }) {
  return <code>{printable(of)}</code>;
}

/** The same for a tight place: its lines break after a slash where they can. */
export function Path({ of }: { of: string }) {
  const parts = printable(of).split(/(?<=[^/]\/)(?!\/)/);
  return <code>{parts.map((part, index) => (index > 0 ? [<wbr />, part] : part))}</code>;
}

/** Our own text, in which backticks mark code. */
export function Prose({ of }: { of: string }) {
  return <>{of.split('`').map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}

/** A message of ours that may quote others. */
export function Message({ of }: { of: string }) {
  return (
    <bdi>
      {visible(of)
        .split(/`([^`]+)`/)
        .map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}
    </bdi>
  );
}

const exact = (at: string) => `${at.slice(0, 16).replace('T', ' ')} UTC`;

export function Time({ at }: { at: string }) {
  return <time datetime={at}>{exact(at)}</time>;
}

export function Age({ at }: { at: string }) {
  const seconds = (useSite().now - Date.parse(at)) / 1000;
  return (
    <time datetime={at} title={exact(at)}>
      {seconds < 120 ? 'just now' : `${duration(seconds)} ago`}
    </time>
  );
}

const SOURCES = new Map([
  ['npm', 'npm'],
  ['pypi', 'PyPI'],
  ['osv', 'OSV'],
  ['github', 'GitHub'],
  ['mcp-registry', 'MCP registry'],
  ['probe', 'Live probe'],
  ['starter', 'Starter list'],
  ['scan', 'Census scan'],
]);

export const sourceName = (source: string) => SOURCES.get(source) ?? source;
