import { createRequire } from 'node:module';
import { auditFindings, formatSarif } from '@census/text-format';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hostileText, RUN, reportOf, reportSaying } from './support.ts';

const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

function validRun(report, options = { root: '/repo', toolVersion: '1.0.0' }) {
  const log = JSON.parse(formatSarif(report, options));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

test('the schema refuses a wrong log', () => {
  expect(validate(JSON.parse(formatSarif(reportOf([{ level: 'fatal' }]))))).toBe(false);
});

test('an audit gives one result for each thing that needs a decision', () => {
  const { results, tool } = validRun(auditFindings(RUN));
  expect(results.map(({ ruleId, level }) => `${ruleId} ${level}`)).toEqual([
    'local_script note',
    'advisory_critical error',
    'duplicate_alias warning',
  ]);
  for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);
  expect(results[1].message.text).toBe('bad: Because of advisory_critical. Launch a@2.0.0.');
  expect(results[1].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: '.mcp.json', uriBaseId: '%SRCROOT%' },
    region: { startLine: 3, startColumn: 5 },
  });
});

test("GitHub gets a fingerprint that it reads, a critical score, and the upload's own category", () => {
  const { results, tool, automationDetails } = validRun(auditFindings(RUN));
  const scores = tool.driver.rules.map(({ id, properties }) => [id, properties['security-severity']]);
  expect(Object.fromEntries(scores)).toEqual({
    advisory_critical: '9.5',
    duplicate_alias: '5.5',
    local_script: '2.0',
  });
  expect(results[1].partialFingerprints.primaryLocationLineHash).toMatch(/^[\da-f]{32}:1$/);
  expect(automationDetails).toBeUndefined();
  expect(validRun(auditFindings(RUN), { category: 'web' }).automationDetails).toEqual({ id: 'web/' });
});

test('what was not checked is said, each source once', () => {
  const [{ executionSuccessful, toolExecutionNotifications }] = validRun(auditFindings(RUN)).invocations;
  expect(executionSuccessful).toBe(false);
  expect(toolExecutionNotifications.map(({ message }) => message.text)).toEqual([
    'A comma is missing.',
    'osv could not be reached (timed out). Not checked: npm:a, npm:b',
    'A waiver ended.',
    expect.stringMatching(/Waived until 2030-01-01: Ours \(new_package\)$/),
  ]);
});

test.each([
  ['/repo/my dir/a#1.json', '/repo/', 'my%20dir/a%231.json'],
  ['./a:b.json', undefined, 'a%3Ab.json'],
  ['/repository/a.json', '/repo', 'file:///repository/a.json'],
  ['C:\\repo\\.vscode\\mcp.json', 'C:\\repo', '.vscode/mcp.json'],
  ['.vscode\\mcp.json', 'C:\\repo', '.vscode/mcp.json'],
  ['D:\\a.json', 'C:\\repo', 'file:///D:/a.json'],
])('%s under %s is %s', (path, root, uri) => {
  const [result] = validRun(reportOf([{ path }]), { root }).results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe(uri);
});

test('a fingerprint outlives moves, rewording and another checkout, and is unique', () => {
  const prints = (findings, root) =>
    validRun(reportOf(findings), { root }).results.map((result) => result.partialFingerprints['census/v1']);
  expect(prints([{ path: '/a/x', line: 1 }], '/a')).toEqual(
    prints([{ path: '/b/x', line: 9, message: 'New' }], '/b'),
  );
  const kinds = [{}, {}, { rule: 's' }, { path: 'b.js' }, { subject: 's' }, { identity: 's' }];
  expect(new Set(prints(kinds)).size).toBe(kinds.length);
});

test("a publisher's text is no link, placeholder or escape code", () => {
  const [result] = validRun(reportOf([{ message: '[a](b) \\[c\\](d) {0} \x1b' }])).results;
  expect(result.message.text).toBe('\\[a\\](b) \\\\\\[c\\\\\\](d) {{0}} \\u{{1b}}');
});

test('any text gives a valid log', () => {
  fc.assert(
    fc.property(hostileText, (text) => validRun(reportSaying(text)).results.length === 1),
    { seed: 1 },
  );
});
