import type { Member, Node } from '@census/config-parse/syntax';
import type { Place, Reading } from '../reading/types.ts';

/** npm's and Composer's names. */
const INSTALL_SCRIPT =
  /^(?:pre|post)?install$|^(?:pre|post)-(?:(?:install|update|create-project)-cmd|autoload-dump|(?:root-)?package-install)$/;
/** These run on installing from a repository or a folder, or on removing. */
const ALSO_UNASKED = /^(?:(?:pre|post)?(?:prepare|uninstall)|prepublish|dependencies|pnpm:devPreinstall)$/;
const CALLS_SCRIPT =
  /(?:\b(?:npm|pnpm|yarn|bun|composer|node) (?:(?:--)?run(?:-script)? )?(?:-s |--silent )?|^@)([\w:-]+)|\b(?:run-[sp]|npm-run-all) ([\w: -]{1,200})/gm;

function linesOf(node: Node): string {
  const lines = node.type === 'array' ? node.items() : [node];
  return lines
    .flatMap((line) => (line.type === 'scalar' && typeof line.value === 'string' ? line.value : []))
    .join('\n');
}

/** The scripts of a package's manifest. Those that installing runs, and those that they run, weigh most. */
export function readScripts(reading: Reading, members: Member[], placeOf: (node: Node) => Place): void {
  const scripts = new Map(members.map(({ key, value }) => [key, linesOf(value)]));
  const atInstall = new Set([...scripts.keys()].filter((name) => INSTALL_SCRIPT.test(name)));
  for (const name of atInstall) {
    for (const [, one, several = ''] of scripts.get(name)?.matchAll(CALLS_SCRIPT) ?? []) {
      for (const called of (one ?? several).split(' '))
        for (const script of [called, `pre${called}`, `post${called}`]) atInstall.add(script);
    }
  }
  for (const { key, value } of members) {
    const origin = placeOf(value);
    if (INSTALL_SCRIPT.test(key)) reading.observe('installScript', { name: key }, origin);
    const isAutomatic = atInstall.has(key) || ALSO_UNASKED.test(key);
    reading.embed({
      language: 'shell',
      text: linesOf(value),
      origin,
      context: reading.wholeFile ? { medium: isAutomatic ? 'install' : 'program' } : {},
    });
  }
}
