export interface ExpandVariablesOptions {
  env: Record<string, string | undefined>;
  workspaceFolder?: string;
  home?: string;
  /** The folder of the plugin or extension that the config belongs to. */
  pluginRoot?: string;
}

const REFERENCE =
  /\$\{\{\s*([\w.]+)\s*\}\}|\$\{([\w:./-]+?)(?::-([^{}]*))?\}|\{((?:env|file):[^{}]+)\}|\$([A-Z_][A-Z\d_]*)\b|%([A-Z_]\w{2,})%/g;

/**
 * Expands the variables of every client's syntax. One that has no value stays as written, and is named in
 * `missing` unless it is a bare `$NAME` or `%NAME%`, which may be plain text.
 *
 * @example
 * const { text, missing } = expandVariables('${HOME}/notes', { env: process.env });
 */
export function expandVariables(
  text: string,
  options: ExpandVariablesOptions,
): { text: string; missing: string[] } {
  const missing = new Set<string>();
  const expanded = text.replace(REFERENCE, (written, ...groups: (string | undefined)[]) => {
    const [templated, braced, fallback, prefixed, bare, percent] = groups;
    const name = templated ?? braced ?? prefixed ?? bare ?? percent ?? '';
    const value = variableValue(name, options);
    if (fallback !== undefined) return value || fallback;
    if (value === undefined && !bare && !percent) missing.add(name);
    return value ?? written;
  });
  return { text: expanded, missing: [...missing] };
}

function variableValue(
  name: string,
  { env, workspaceFolder, home, pluginRoot }: ExpandVariablesOptions,
): string | undefined {
  const fromEnv = (key: string): string | undefined => (Object.hasOwn(env, key) ? env[key] : undefined);
  switch (name) {
    case 'workspaceFolder':
    case 'workspaceRoot':
    case 'workspacePath':
    case 'CLAUDE_PROJECT_DIR':
      return workspaceFolder ?? fromEnv(name);
    case 'workspaceFolderBasename':
      return workspaceFolder?.split(/[/\\]/).findLast(Boolean);
    case 'userHome':
      return home;
    case 'CLAUDE_PLUGIN_ROOT':
    case 'extensionPath':
      return pluginRoot;
    case 'pathSeparator':
    case '/':
      return (workspaceFolder ?? home)?.includes('\\') ? '\\' : '/';
    default:
      return fromEnv(name.replace(/^(?:env[:.]|localEnv:|secrets\.)/, ''));
  }
}
