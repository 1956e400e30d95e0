import { expect, test } from 'vitest';
import { APPROVED, colours, nodeServer, withLockedMail } from './frozen-support.ts';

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

test('doctor judges the packages of the lock, not those that npx would take now', async () => {
  await using machine = await withLockedMail();
  machine.npm('colours@1.0.1', colours('1.0.1'));
  machine.malware('colours', '1.0.0');
  await machine.use((census) => census.audit({ refresh: true }));
  const { servers } = await machine.use((census) => census.doctor());
  expect(servers).toMatchObject([
    { decision: 'BLOCK', problems: expect.arrayContaining([expect.objectContaining({ code: 'blocked' })]) },
  ]);
});
