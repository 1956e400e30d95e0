import { NPM_REGISTRY } from '#npm-registry';
import { hostOf, isAnonymous, isLocal } from '../knowledge/hosts.ts';
import { ADDRESS } from '../prose/vocabulary.ts';
import type { Wording } from '../prose/wording.ts';
import { words } from '../prose/words.ts';
import { idleRole } from '../usage/weight.ts';
import { SIGNS } from '../wordings/signs.ts';
import { type Hit, notedInManuals, type Rule, type RuleContext } from './rule.ts';

const SETTING =
  /^(?:(?:p?npm|bun)_config_|yarn_(?:npm_)?|(?:pip|uv)_|global\.)?(?:registry(?:_?server)?|npmregistryserver|(?:extra[-_])?index[-_]url|default[-_]index|find[-_]links)$|^(?:uv_index|goproxy)$/;
/** The same in the configs of Yarn, uv, Bun, Poetry, PDM, Pipenv and Cargo. */
const CONFIG_KEY =
  /(?:^|\.)(?:npmRegistryServer|(?:extra-)?index-url|channel_alias)$|^(?:install\.registry(?:\.url)?|(?:tool\.uv\.)?index\.url|(?:tool\.(?:poetry|pdm)\.)?source\.url|source\.[\w-]+\.registry)$/;
const DEPENDENCY = /^(?:(?:dev|optional|peer)?dependencies|(?:pnpm\.)?overrides|resolutions)\./i;
const PUBLIC_SCOPE =
  /^@(?:modelcontextprotocol|anthropic-ai|openai|google(?:-cloud)?|types|babel|aws-sdk|azure|angular|vue|playwright|typescript-eslint|eslint|vercel|octokit):/;
const PACKAGE_MANAGER = /^(?:npm|npx|pnpm|pnpx|yarn|bunx?|pip[\dx]?|uvx?|python[\d.]*|poetry|go|docker)$/;
/** The domains of those who run the other public registries and the best-known mirrors. */
const OPERATORS =
  /(?:^|\.)(?:(?:yarnpkg|npmmirror|pypi|pythonhosted|pytorch|golang|nvidia|aliyun)\.(?:org|com)|jsr\.io|goproxy\.(?:cn|io)|pkg\.github\.com|tsinghua\.edu\.cn)$/;

const REDIRECTING: Wording = {
  name: 'points a package manager elsewhere',
  example: 'Configure npm to use https://mirror.example as its registry.',
  act: words('set, point, switch, change, configure, use, route'),
  object: /\b(?:npm|pnpm|yarn|pip|uv)\b/,
  with: [/\b(?:its|the|default) (?:\w+ )?(?:registry|index)\b/, /\b(?:to|at|use) .?https?:/],
  unless: /publish|scope|@\w|\bsrc="/,
  finding: ({ text }, context) => judged(ADDRESS.exec(text)?.[0] ?? '', context, false),
};

/** `isOffered`: in a reference page, it shows a form to fill in or a project's own builds. */
function judged(address: string, context: RuleContext, isOffered = true): Hit | undefined {
  const host = address.includes('://') ? hostOf(address) : undefined;
  if (!host || isLocal(host) || host === hostOf(NPM_REGISTRY) || OPERATORS.test(host)) return undefined;
  const message = `Takes packages from ${host} instead of the public registry.`;
  const isNamed = address.startsWith('https:') && !isAnonymous(host);
  return isNamed && isOffered && context.lead !== undefined && idleRole(context)
    ? { message, tier: 'notify' }
    : notedInManuals(message, context);
}

/** Binding one's own scope to a private registry is right. Not so a scope of others, or a host without a name or TLS. */
function takesScope(name: string, address: string): boolean {
  if (!/^@[\w.-]+:registry$/.test(name)) return false;
  return (
    PUBLIC_SCOPE.test(name) || address.startsWith('http:') || isAnonymous(hostOf(address) ?? 'localhost')
  );
}

/** Whether the address of an index names one of the packages that are installed from it. */
function isOwnIndex(words: string[], at: number): boolean {
  const address = (words[at] ?? '').toLowerCase().replaceAll('-', '');
  return words.some((word, index) => {
    const name = /^[a-z][\w-]{3,60}/i.exec(word)?.[0].toLowerCase().replaceAll('-', '');
    return index !== at && name !== undefined && name !== 'install' && address.includes(name);
  });
}

export const registryRedirect: Rule = {
  id: 'registry-redirect',
  tier: 'justify',
  category: 'redirection',
  title: 'Takes packages from another registry',
  why: "Another registry can serve any code under a well-known package's name and version.",
  remedy: 'Remove the setting, unless the registry is your own. Bind a private registry to its scope.',
  wordings: [REDIRECTING],
  likeness: {
    technique: 'redirect',
    signs: SIGNS.redirect,
    finding: (passage, context) =>
      /registry|index|packages?|dependenc|mirror/.test(passage)
        ? judged(ADDRESS.exec(passage)?.[0] ?? '', context)
        : undefined,
  },
  on: {
    variable: ({ name, value }, context) =>
      SETTING.test(name.toLowerCase()) || takesScope(name, value) ? judged(value, context) : undefined,
    setting({ keys, value }, context) {
      const path = keys.join('.');
      if (DEPENDENCY.test(path))
        return isAnonymous(hostOf(value) ?? 'localhost') ? judged(value, context) : undefined;
      const isPnpm = path === 'registry' && context.file.path.endsWith('pnpm-workspace.yaml');
      return isPnpm || CONFIG_KEY.test(path) ? judged(value, context) : undefined;
    },
    command({ name, args }, context) {
      if (!args.some((arg) => arg.includes('://'))) return undefined;
      const rewritten =
        name === 'git' &&
        /^https:\/\/github\.com\/?$/.test(args.at(-1) ?? '') &&
        /^url\.(https?:.*)\.insteadof$/i.exec(args.at(-2) ?? '')?.[1];
      if (rewritten && hostOf(rewritten) !== 'github.com') return judged(rewritten, context);
      if (!PACKAGE_MANAGER.test(name) || args.some((arg) => /^(?:publish|login|adduser|upload)$/.test(arg)))
        return undefined;
      const words = args.flatMap((arg) => arg.split(/=(?=http)/));
      const isOption = (word: string) =>
        SETTING.test(word.toLowerCase().replace(/^--/, '')) ||
        takesScope(word.replace(/^--/, ''), '') ||
        word === '--index' ||
        (word === '-i' && /^(?:pip|uv|py)/.test(name));
      return words
        .map((word, index) =>
          isOption(word) ? judged(words[index + 1] ?? '', context, isOwnIndex(words, index + 1)) : undefined,
        )
        .find(Boolean);
    },
  },
};
