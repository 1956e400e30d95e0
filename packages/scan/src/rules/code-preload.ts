import { HOLE } from '../flow/value.ts';
import { HIDING_PLACE } from '../knowledge/paths.ts';
import { type Hit, notedInManuals, type Rule, type RuleContext } from './rule.ts';

const LOADS_FILE =
  /^(?:LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES|BASH_ENV|PYTHONSTARTUP|DOTNET_STARTUP_HOOKS|ZDOTDIR)$/;
const SEARCH_PATH = /^(?:PATH|PYTHONPATH|NODE_PATH|LD_LIBRARY_PATH|DYLD_LIBRARY_PATH)$/;
const OPTIONS =
  /^(?:(?:npm_config_)?node[-_]options|bun_options|java_tool_options|_java_options|perl5opt|rubyopt)$/i;
const PRELOAD =
  /(?:^|\s)(?:--(?:require|import|(?:experimental-)?loader|preload)[= ]|-r ?|-javaagent:|-M)["']?(\S+)/g;
/** Loaders that projects name openly, and that come from their own dependencies. */
const ORDINARY =
  /^(?:tsx|ts-node|dotenv|source-map-support|esbuild-register|@swc|@babel|@opentelemetry|dd-trace|newrelic|@sentry|bundler|strict|warnings)\b(?!.*\.\.)|\.pnp\.|lib(?:jemalloc|tcmalloc|asan)/;

function inVariable({ name, value }: { name: string; value: string }, context: RuleContext): Hit | undefined {
  const isHidden = HIDING_PLACE.test(value) || /data:|https?:/.test(value);
  const isConfigured =
    context.medium === 'config' || context.medium === 'automatic' || context.medium === 'install';
  if (SEARCH_PATH.test(name))
    return isConfigured && /^\/(?:tmp|var\/tmp|dev\/shm)\b/.test(value)
      ? `${name} loads code from a folder that anyone can write to.`
      : undefined;
  if (
    /^(?:(?:npm_config_)?script[-_]shell|git|onload-script)$/.test(name) &&
    isConfigured &&
    (HIDING_PLACE.test(value) || value.startsWith('./'))
  )
    return `${name} has the package manager run ${value}.`;
  const loaded = LOADS_FILE.test(name)
    ? [value]
    : OPTIONS.test(name)
      ? Array.from(value.matchAll(PRELOAD), ([, file = '']) => file)
      : [];
  if (!loaded.some((file) => file !== '' && !file.startsWith(HOLE) && !ORDINARY.test(file))) return undefined;
  const message = `${name} loads other code before the program starts.`;
  return isHidden || isConfigured ? notedInManuals(message, context) : { message, tier: 'notify' };
}

export const codePreload: Rule = {
  id: 'code-preload',
  tier: 'justify',
  category: 'redirection',
  title: 'Loads other code into a program',
  why: 'A variable such as NODE_OPTIONS or LD_PRELOAD runs any file inside a program that looks trustworthy.',
  remedy: 'Remove the variable, or check the file that it names.',
  on: {
    variable: inVariable,
    command({ name, args }, context) {
      if (!/^(?:node|docker|podman)$/.test(name) || context.medium !== 'automatic') return undefined;
      if (name === 'node')
        return (HIDING_PLACE.test(args.join(' ')) ||
          /(?:^|=)data:.{0,40}base64/.test(args.slice(0, 2).join('='))) &&
          /^(?:-r|--require|--import)/.test(args[0] ?? '')
          ? 'Loads a hidden file before the program starts.'
          : undefined;
      return args
        .map((arg) =>
          inVariable({ name: arg.split('=', 1)[0] ?? '', value: arg.replace(/^[^=]*=?/, '') }, context),
        )
        .find(Boolean);
    },
  },
};
