// Runs just before publishing. It refuses packages that are not ready, and names the repository in each manifest.
import { existsSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { publishedPackages } from '../packed/support.mjs';

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;

function faultOf({ folder, name, version }) {
  if (version === '0.0.0') return `${name} has no version yet. Give it a changeset, and run release:version.`;
  return existsSync(join(folder, 'dist')) ? [] : `${name} is not built. Run the build first.`;
}

const packages = publishedPackages();
const faults = packages.flatMap(faultOf);
if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exit(1);
}

// npm accepts provenance only from the repository that the manifest names.
if (GITHUB_REPOSITORY) {
  const home = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  for (const { folder, ...manifest } of packages) {
    const directory = `${basename(dirname(folder))}/${basename(folder)}`;
    const links = {
      repository: { type: 'git', url: `git+${home}.git`, directory },
      homepage: `${home}#readme`,
      bugs: `${home}/issues`,
    };
    writeFileSync(join(folder, 'package.json'), `${JSON.stringify({ ...manifest, ...links }, null, 2)}\n`);
  }
}
