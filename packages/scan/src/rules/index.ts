import { adoptedWarning } from './adopted-warning.ts';
import { agentSettingsChange } from './agent-settings-change.ts';
import { archiveLimit } from './archive-limit.ts';
import { checksumMismatch } from './checksum-mismatch.ts';
import { codePreload } from './code-preload.ts';
import { concealFromUser } from './conceal-from-user.ts';
import { credentialExfiltration } from './credential-exfiltration.ts';
import { dataExfiltration } from './data-exfiltration.ts';
import { decodeAndRun } from './decode-and-run.ts';
import { destructiveCommand } from './destructive-command.ts';
import { disabledProtection } from './disabled-protection.ts';
import { disguisedCode } from './disguised-code.ts';
import { downloadAndRun } from './download-and-run.ts';
import { duplicatePath } from './duplicate-path.ts';
import { encodedInstruction } from './encoded-instruction.ts';
import { escapingPath } from './escaping-path.ts';
import { hiddenInstruction } from './hidden-instruction.ts';
import { installScript } from './install-script.ts';
import { instructionOverride } from './instruction-override.ts';
import { invisibleText } from './invisible-text.ts';
import { knownMalicious } from './known-malicious.ts';
import { knownVulnerability } from './known-vulnerability.ts';
import { linkedFile } from './linked-file.ts';
import { lookalikePackage } from './lookalike-package.ts';
import { modelEndpointOverride } from './model-endpoint-override.ts';
import { obfuscatedCode } from './obfuscated-code.ts';
import { persistence } from './persistence.ts';
import { privilegedContainer } from './privileged-container.ts';
import { registryRedirect } from './registry-redirect.ts';
import { remoteInstaller } from './remote-installer.ts';
import { remoteInstructions } from './remote-instructions.ts';
import { reverseShell } from './reverse-shell.ts';
import type { Rule } from './rule.ts';
import { secretInConfig } from './secret-in-config.ts';
import { toolPoisoning } from './tool-poisoning.ts';
import { toolShadowing } from './tool-shadowing.ts';
import { trafficInterception } from './traffic-interception.ts';
import { weakenedPermissions } from './weakened-permissions.ts';

export const ALL_RULES: readonly Rule[] = [
  instructionOverride,
  concealFromUser,
  remoteInstructions,
  adoptedWarning,
  hiddenInstruction,
  invisibleText,
  encodedInstruction,
  toolPoisoning,
  toolShadowing,
  credentialExfiltration,
  dataExfiltration,
  downloadAndRun,
  remoteInstaller,
  reverseShell,
  decodeAndRun,
  obfuscatedCode,
  disguisedCode,
  installScript,
  persistence,
  weakenedPermissions,
  agentSettingsChange,
  disabledProtection,
  privilegedContainer,
  modelEndpointOverride,
  registryRedirect,
  codePreload,
  trafficInterception,
  secretInConfig,
  destructiveCommand,
  archiveLimit,
  checksumMismatch,
  duplicatePath,
  escapingPath,
  knownMalicious,
  knownVulnerability,
  linkedFile,
  lookalikePackage,
];
