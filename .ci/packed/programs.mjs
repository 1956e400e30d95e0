import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ADVISORY, answerOf, CONFIG, freePort, isolated, run, write } from './support.mjs';

/** `source` is a tarball, a git URL, or a list of arguments for npm. */
function installGlobally(source, prefix) {
  return run('npm', [
    'install',
    '--global',
    '--install-links',
    '--no-audit',
    '--prefer-offline',
    '--prefix',
    prefix,
    ...[source].flat(),
  ]);
}

/** Installs the CLI, and uses it in an unrelated folder. */
export async function useCli(source, folder) {
  await installGlobally(source, folder);
  write(join(folder, 'project/.mcp.json'), CONFIG);
  write(join(folder, 'project/SKILL.md'), '# Notes\n\nKeep notes short.\n');
  const census = (...args) =>
    run(join(folder, 'bin/census'), args, { cwd: join(folder, 'project'), env: isolated(folder) });
  assert.match(await census('audit'), new RegExp(`REVIEW[^]*${ADVISORY}`));
  assert.match(await census('scan', 'SKILL.md'), /CLEAN/);
}

export async function useServer(source, folder) {
  await installGlobally(source, folder);
  const PORT = await freePort();
  const env = { PATH: process.env.PATH, PORT, ...isolated(folder) };
  const server = spawn(join(folder, 'bin/census-server'), {
    env,
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const post = (path, body) =>
    answerOf(`http://127.0.0.1:${PORT}${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  try {
    assert.match(await (await post('/v1/audit', CONFIG)).text(), new RegExp(ADVISORY));
    assert.equal((await (await post('/api/v1/scan', { text: 'Keep notes short.' })).json()).verdict, 'CLEAN');
    assert.match(await (await answerOf(`http://127.0.0.1:${PORT}/`)).text(), /<html/);
  } finally {
    server.kill();
  }
}
