import { expect, test } from 'vitest';
import { APPROVED, nodeServer, withLockedMail } from './frozen-support.ts';

test("a teammate's init installs the locked packages, and runs only the scripts that its plan names", async () => {
  const release = { ...nodeServer('1.0.0'), scripts: { postinstall: 'node -e 0' } };
  await using machine = await withLockedMail('mail-mcp', release);
  await using teammate = await machine.teammate();
  const declined = await teammate.use((census) => census.init());
  expect(declined).toMatchObject({
    applied: false,
    servers: [{ install: { packages: 2, scripts: [expect.stringContaining('mail-mcp')] } }],
  });
  expect(teammate.installs).toThrow('ENOENT');
  const report = await teammate.use((census) => census.init({ yes: true }));
  expect(report).toMatchObject({ exit_code: 0, installed: { servers: [{ status: 'installed' }] } });
  expect(teammate.read('census.lock')).toBe(machine.read('census.lock'));
  expect((await teammate.ask()).said).toBe(APPROVED);
});
