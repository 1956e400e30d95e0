import { resolve } from 'node:path';
import type { VerifyResult } from '@census/core/scan';
import { parsePack, verifyPack } from '@census/scan/evidence';
import type { Workspace } from '../workspace.ts';
import { readNamed } from './read-input.ts';
import { writeOutput } from './write-output.ts';

export interface VerifiedPack {
  /** The verdict that the pack states. */
  verdict: string;
  result: VerifyResult;
}

export async function verify(workspace: Workspace, path: string): Promise<VerifiedPack> {
  const pack = await readNamed(workspace, path, parsePack);
  return { verdict: String(pack.verdict), result: verifyPack(pack) };
}

export function savePack({ cwd }: Workspace, path: string, text: string): void {
  writeOutput(resolve(cwd, path), text);
}
