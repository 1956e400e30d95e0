import type { PackageRef } from './facts.ts';

/** `npm:<name>` or `pypi:<normalised name>`: the subject of a package's facts, and the name of its own row. */
export function packageSubject({ kind, name }: PackageRef): string {
  return `${kind}:${kind === 'pypi' ? name.toLowerCase().replace(/[-_.]+/g, '-') : name}`;
}

/** The subject of facts about a URL, spelled exactly as its row lists it. */
export function urlSubject(rowUrl: string): string {
  return `url:${rowUrl}`;
}

/** `github:<owner>/<repo>`, or null for a repository elsewhere. */
export function repositorySubject(url: string | undefined): string | null {
  const match = /^(?:git\+)?[a-z]+:\/\/(?:git@|www\.)?github\.com\/([\w-]+)\/([\w.-]+)/i.exec(url ?? '');
  return match ? `github:${match[1]}/${match[2]?.replace(/\.git$/, '')}`.toLowerCase() : null;
}
