import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { answerOf, freePort, run, write } from '../packed/support.mjs';

const VERDACCIO = 'verdaccio@6.2.9';

/** Starts an empty registry on loopback. It takes `@census` packages from anyone, and has no upstream. */
export async function startRegistry(folder) {
  write(join(folder, 'package.json'), {});
  await run('npm', ['install', '--no-audit', '--prefer-offline', '--ignore-scripts', VERDACCIO], {
    cwd: folder,
  });
  const address = `127.0.0.1:${await freePort()}`;
  write(join(folder, 'config.yaml'), {
    storage: './storage',
    max_body_size: '50mb',
    web: { enable: false },
    auth: { htpasswd: { file: './htpasswd' } },
    packages: { '@census/*': { access: '$all', publish: '$all' } },
    log: { type: 'stdout', level: 'error' },
  });
  const args = ['node_modules/verdaccio/bin/verdaccio', '--config', 'config.yaml', '--listen', address];
  const server = spawn(process.execPath, args, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  server.unref();
  process.once('exit', () => server.kill());
  const url = `http://${address}/`;
  await answerOf(`${url}-/ping`);

  const npmrc = join(folder, 'npmrc');
  write(npmrc, `registry=${url}\n@census:registry=${url}\n//${address}/:_authToken=rehearsal\n`);
  write(join(folder, 'global-npmrc'), '');
  return {
    url,
    /** Under these, npm and pnpm know no other registry and none of the user's tokens. */
    publishingEnv: {
      npm_config_registry: url,
      npm_config_userconfig: npmrc,
      npm_config_globalconfig: join(folder, 'global-npmrc'),
      npm_config_provenance: 'false',
      npm_config_noproxy: '127.0.0.1',
    },
    /** With these, npm takes `@census` packages from here and the rest from the user's registry. */
    installArgs: [`--@census:registry=${url}`],
  };
}
