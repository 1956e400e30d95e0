import type { HookClient } from './clients/index.ts';
import type { Verdicts } from './verdicts.ts';

export interface SurveyRequest {
  client: HookClient;
  folder: string;
  previous: Verdicts | null;
  /** `previous` may stand if the files that changed still say the same. */
  reusable: boolean;
  /** The agent is starting, so its skills are compared too. */
  starting?: boolean;
  /** Compare only this skill, and audit nothing. */
  skill?: string;
}

export interface HookOptions {
  client: HookClient;
  /** The client's payload. */
  input: Promise<string>;
  strict?: boolean;
  failClosed?: boolean;
  /** Rejects when the time is up. */
  deadline: Promise<never>;
  cacheFolder: string;
  /** Whatever else changes an audit, such as flags and variables. It is stored, so no secrets. */
  settings: string;
  cwd: string;
  env: Record<string, string | undefined>;
  now(): number;
  /** Changes when this machine learns something, such as a new advisory. */
  knowledge?(): string;
  /**
   * Audits a project. Called only when the cache cannot answer, so it may load its code first.
   * One that has to wait for a source may first hand `onKnown` what can be said without it.
   */
  survey(request: SurveyRequest, onKnown?: (verdicts: Verdicts) => void): Promise<Verdicts>;
}
