import { EXIT, isCensusError, printable } from '@census/core';
import { refuseClient } from '@census/guard/relay';
import type { Context } from '../../support/context.ts';

/** Runs the guard. If it ends without having relayed anything, the client is told what its log said last. */
export async function explainingRefusal(
  context: Context,
  guard: (context: Context) => Promise<number>,
): Promise<number> {
  const { stdin: input, stdout: output } = process;
  let reason: string | undefined;
  const tell = async () => {
    if (reason && !input.isTTY && input.readableFlowing === null)
      await refuseClient({ input, output }, reason);
  };
  try {
    const code = await guard({
      ...context,
      warn(line) {
        reason = line;
        context.warn(line);
      },
    });
    if (code !== EXIT.ok) await tell();
    return code;
  } catch (error) {
    reason = isCensusError(error) ? `census guard: ${printable(error.message)}` : undefined;
    await tell();
    throw error;
  }
}
