import { createSandbox } from '@census/testkit/programs';
import { publishNpm, startUpstreams } from '@census/testkit/upstreams';
import { Version } from '@cyclonedx/cyclonedx-library/Spec';
import { JsonStrictValidator } from '@cyclonedx/cyclonedx-library/Validation';
import { afterAll, expect, test } from 'vitest';

const up = await startUpstreams();
publishNpm(up.npm, 'tiny@1.0.0');
publishNpm(up.npm, '@paint/colours@1.0.0', { dependencies: { tiny: '^1.0.0' } });
publishNpm(up.npm, 'mail-mcp@1.0.0', { dependencies: { '@paint/colours': '^1.0.0' } });
up.osv.advise({ id: 'GHSA-tiny', name: 'tiny', fixed: '1.0.1', severity: 'CRITICAL' });
up.osv.advise({ id: 'GHSA-colours', name: '@paint/colours', severity: 'HIGH' });
const mcpServers = {
  mail: { command: 'npx', args: ['-y', 'mail-mcp@1.0.0'] },
  wiki: { url: 'https://wiki.example/mcp' },
  own: { command: 'node', args: ['s.js'] },
};
const box = createSandbox({ '.mcp.json': { mcpServers } }, up.env);
afterAll(() => up.close().then(box[Symbol.dispose]));

const CHAIN = 'mail-mcp@1.0.0 > @paint/colours@1.0.0 > tiny@1.0.0';
const audit = async (...flags) => (await box.census(['audit', ...flags])).stdout;

test('one line counts the dependencies, and only what needs a decision is spelled out', async () => {
  const brief = await audit();
  expect(brief).toContain('2 dependencies checked; 1 has a critical advisory; 1 has a high advisory');
  expect(brief).toContain(`via ${CHAIN}`);
  expect(brief).not.toContain('GHSA-colours');
  expect(await audit('--verbose')).toContain('GHSA-colours');
  expect(await audit('--format', 'sarif')).toContain(CHAIN);
  expect(await audit('--format', 'markdown')).toContain('2 dependencies checked');
});

test("the bill of materials is valid by CycloneDX's own schema", async () => {
  const text = await audit('--format', 'cyclonedx');
  expect(await new JsonStrictValidator(Version.v1dot6).validate(text)).toBeNull();
  expect(JSON.parse(text)).toMatchObject({
    services: [{ name: 'wiki' }],
    dependencies: expect.arrayContaining([
      { ref: 'pkg:npm/%40paint/colours@1.0.0', dependsOn: ['pkg:npm/tiny@1.0.0'] },
    ]),
    vulnerabilities: expect.arrayContaining([
      expect.objectContaining({ id: 'GHSA-tiny', affects: [{ ref: 'pkg:npm/tiny@1.0.0' }] }),
    ]),
  });
});
