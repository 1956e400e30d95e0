/** The exit codes of every command. */
export const EXIT = { ok: 0, gateFailed: 1, strict: 2, notDone: 3 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** A failed gate outranks what could not be done, which outranks `--strict`. */
export function worstExitCode(codes: ExitCode[]): ExitCode {
  return [EXIT.gateFailed, EXIT.notDone, EXIT.strict].find((code) => codes.includes(code)) ?? EXIT.ok;
}
