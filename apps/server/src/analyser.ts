import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { CensusError } from '@census/core';
import type { ScanResult } from '@census/core/scan';
import type { Analyser } from '@census/engine/scan';
import type { ScanArchiveOptions } from '@census/scan/packages';

export type Job = { text: string; filename: string } | { bytes: Uint8Array; options: ScanArchiveOptions };
export type Reply = { result?: ScanResult };

export interface Caps {
  seconds: number;
  heapMegabytes: number;
}

// The same file from src/ and from dist/.
const PROGRAM = fileURLToPath(new URL('../dist/analysis-process.js', import.meta.url));
const START_SECONDS = 30;
/** An idle process gives its memory back. */
const IDLE_MS = 60_000;

/** The child's next message, or why none came. */
function replyOf(child: ChildProcess, seconds: number): Promise<Reply | 'ended' | 'late'> {
  return new Promise((resolve) => {
    const finish = (outcome: Reply | 'ended' | 'late') => {
      clearTimeout(timer);
      child.off('message', finish).off('exit', ended).off('error', ended);
      resolve(outcome);
    };
    const ended = () => finish('ended');
    const timer = setTimeout(finish, seconds * 1000, 'late');
    child.on('message', finish).on('exit', ended).on('error', ended);
  });
}

/** Analyses in a child process, one job at a time. A job past a cap ends the process, and the next starts another. */
export function createAnalyser({ seconds, heapMegabytes }: Caps): Analyser & { close(): void } {
  let child: ChildProcess | undefined;
  let idle: NodeJS.Timeout | undefined;
  let closed = false;

  function end(): void {
    clearTimeout(idle);
    child?.kill('SIGKILL');
    child = undefined;
  }

  async function start(): Promise<ChildProcess> {
    const started = fork(PROGRAM, {
      execArgv: [`--max-old-space-size=${heapMegabytes}`],
      // It needs none of the server's secrets, and what it prints as it dies may quote a file.
      env: {},
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    }).on('error', () => {});
    child = started;
    if (typeof (await replyOf(started, START_SECONDS)) === 'object') return started;
    end();
    throw new CensusError('analyser_not_started', 'The analysis process did not start.');
  }

  async function run(job: Job): Promise<ScanResult> {
    if (closed) throw new CensusError('scanner_busy', 'The server is stopping.');
    clearTimeout(idle);
    const running = child?.connected ? child : await start();
    running.send(job);
    const reply = await replyOf(running, seconds);
    if (typeof reply === 'object' && reply.result) {
      idle = setTimeout(end, IDLE_MS).unref();
      return reply.result;
    }
    end();
    if (typeof reply === 'object') throw new CensusError('analysis_failed', 'The scan engine failed.');
    const cap = reply === 'late' ? `took over ${seconds} s` : `needed over ${heapMegabytes} MB of memory`;
    throw new CensusError('analysis_stopped', `The analysis ${cap} and was stopped.`);
  }

  return {
    text: (text, filename) => run({ text, filename }),
    archive: (bytes, { onProgress: _, ...options }) => run({ bytes, options }),
    close() {
      closed = true;
      end();
    },
  };
}
