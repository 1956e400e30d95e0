export interface CensusErrorOptions {
  /** One-based position in the text that was being read. */
  line?: number;
  column?: number;
  /** Facts about the fault that a program may branch on. Never holds a secret. */
  details?: Record<string, unknown>;
  cause?: unknown;
}

/** A fault that we expected: `code` is stable, `message` is for a person. */
export class CensusError extends Error {
  override readonly name = 'CensusError';
  readonly code: string;
  readonly line: number | undefined;
  readonly column: number | undefined;
  readonly details: Record<string, unknown>;

  constructor(code: string, message: string, options: CensusErrorOptions = {}) {
    super(message, options.cause === undefined ? undefined : { cause: options.cause });
    this.code = code;
    this.line = options.line;
    this.column = options.column;
    this.details = options.details ?? {};
  }
}

/** Packages ship separately, so a program may hold two copies of the class and `instanceof` would fail. */
export function isCensusError(error: unknown): error is CensusError {
  return error instanceof Error && error.name === 'CensusError';
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
