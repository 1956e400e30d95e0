import { type Launch, maskUrl, type Note } from '@census/core';
import { installedVersion, isOwnRegistry, type NpmConfig, projectRegistry } from '@census/sources/npm-config';
import type { LocalKnowledge } from '../../audit/index.ts';

// `dlx` always fetches; these look in the project first.
const RUNS_INSTALLED_COPY = /^(npx|npm|bunx|bun)\b/;

/** What this machine adds to a launch that starts in `root`. */
export function localKnowledge(launch: Launch, root: string, npm: NpmConfig): LocalKnowledge {
  const { kind, target, runner, modifiers } = launch.bridge ?? launch;
  if (kind !== 'npm' || target === null) return { notes: [] };
  const named = modifiers.filter((modifier) => modifier.kind === 'registry');
  const redirected = projectRegistry(root, target, npm);
  const notes: Note[] = redirected
    ? [
        {
          code: 'custom_registry',
          message: `The project's .npmrc fetches ${target} from ${maskUrl(redirected.registry)}.`,
        },
      ]
    : [];
  return {
    notes,
    installedVersion: RUNS_INSTALLED_COPY.test(runner ?? '') ? installedVersion(root, target) : undefined,
    privatePackage: npm.isPrivate(target),
    ownRegistry: named.length > 0 && named.every(({ detail }) => isOwnRegistry(detail, npm)),
  };
}
