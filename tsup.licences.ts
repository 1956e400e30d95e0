import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(?:licen[cs]e|notice|copying)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), 'utf8').trim());
  return [`== ${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n');
}

/** Writes the licences of the packages that a bundle holds, which must travel with their code. */
export const thirdPartyLicences: Plugin = {
  name: 'third-party-licences',
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const folders = Object.keys(metafile?.inputs ?? {}).flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []);
      const notices = [...new Set(folders)].map(noticeOf).sort();
      if (notices.length === 0) return;
      mkdirSync('dist', { recursive: true });
      // pnpm leaves our own LICENSE out of a tarball in which any file has that word in its name.
      writeFileSync('dist/THIRD-PARTY-NOTICES', `${notices.join('\n\n')}\n`);
    });
  },
};
