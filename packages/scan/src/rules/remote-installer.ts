import { sourceOf } from '../flow/value.ts';
import { hostOf } from '../knowledge/hosts.ts';
import { downloadKind } from '../knowledge/installers.ts';
import { about, type Rule } from './rule.ts';

export const remoteInstaller: Rule = {
  id: 'remote-installer',
  tier: 'notify',
  category: 'remote-code',
  title: "Runs a vendor's install script",
  why: 'It looks like the documented installer of a product, but the script itself was not scanned and can change.',
  remedy: 'Check that the host belongs to the vendor, or use a package manager.',
  on: {
    run({ code, verified }, context) {
      const url = sourceOf(code, 'download')?.detail;
      if (url === undefined || downloadKind(url, verified, context) !== 'installer') return undefined;
      return about(url, `Runs an installer from ${hostOf(url) ?? 'the web'}.`);
    },
  },
};
