import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EXIT, messageOf } from '@census/core';
import { auditFindings, formatSarif } from '@census/text-format';
import { audit, CLI, cliVersion } from './audit.ts';
import { repositoryRoot } from './git.ts';
import { publish, setOutputs } from './github.ts';
import { type Inputs, readInputs } from './inputs.ts';
import { choosePolicy } from './policy.ts';

async function auditAndPublish(inputs: Inputs): Promise<number> {
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'census-'));
  const run = await audit(inputs, choosePolicy(inputs, folder));
  const findings = auditFindings(run);
  const root = repositoryRoot(inputs.cwd) ?? inputs.cwd;
  const files = { 'report-file': join(folder, 'census.json'), 'sarif-file': join(folder, 'census.sarif') };
  writeFileSync(files['report-file'], `${JSON.stringify(run, null, 2)}\n`);
  writeFileSync(files['sarif-file'], formatSarif(findings, { root, toolVersion: cliVersion() }));
  publish(findings, { root });
  const { pass, review, block, unknown } = run.summary;
  setOutputs({ pass, review, block, unknown, ...files });
  return run.exit_code;
}

/** No SARIF log is written, since an empty one would close every open alert. */
function publishFailure(error: unknown): number {
  const problems = [{ level: 'error', message: messageOf(error) } as const];
  publish({
    command: 'audit',
    headline: 'No audit was made.',
    problems,
    examined: [],
    findings: [],
    rules: {},
  });
  return EXIT.notDone;
}

let inputs: Inputs | undefined;
let exitCode: number;
try {
  inputs = readInputs(process.env);
  exitCode = await auditAndPublish(inputs);
} catch (error) {
  exitCode = publishFailure(error);
}
setOutputs({ 'exit-code': exitCode, cli: CLI });
process.exitCode = inputs?.fail === false ? 0 : exitCode;
