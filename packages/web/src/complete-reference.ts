import { isToken } from '@census/core';
import { typedReference } from '@census/resolve';

const GITHUB_PAGE =
  /^(?:https?:\/\/)?(?:www\.)?github\.com\/([\w-]+\/[\w.-]+?)(?:\.git)?(?:\/(?:tree|blob)\/([^/\s]+)(\/[^\s?#]*?)?)?\/?(?:[?#]\S*)?$/i;

function completed(text: string): string {
  const [, repository, ref, path = ''] = GITHUB_PAGE.exec(text) ?? [];
  if (repository) return `github:${repository}${path.replace(/\/SKILL\.md$/, '')}${ref ? `@${ref}` : ''}`;
  if (/^[\w.-]+==\S+$/.test(text)) return `pypi:${text}`;
  return typedReference(text) ?? (/^[a-z][a-z\d._-]*@\d\S*$/.test(text) ? `npm:${text}` : text);
}

/** The reference that a package's name, web address or command line stands for. Null if that is not clear. */
export function completeReference(typed: string): string | null {
  const reference = completed(typed.trim());
  const name = /^(?:npm|pypi|github):(\S+)$/.exec(reference)?.[1];
  return name && !isToken(name.replace(/(?<=.)[@=].*/, '')) ? reference : null;
}
