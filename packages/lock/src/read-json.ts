import { CensusError, decodeText, unmarkedUtf16 } from '@census/core';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { LOCK_FILE } from './types.ts';

export function invalidLock(problem: string, position?: { line: number; column: number }): CensusError {
  const where = position ? ` at line ${position.line}` : '';
  const advice = 'Restore it from version control, or delete it and run `census lock`.';
  return new CensusError('invalid_lock', `${LOCK_FILE} ${problem}${where}. ${advice}`, position);
}

function decode(input: string | Uint8Array): string {
  try {
    return decodeText(input, { unmarked: unmarkedUtf16(input), fatal: true });
  } catch {
    throw invalidLock('is not UTF-8 text');
  }
}

function syntaxFault(text: string): CensusError {
  const conflict = text.split('\n').findIndex((line) => line.startsWith('<<<<<<<'));
  if (conflict >= 0) return invalidLock('has a merge conflict', { line: conflict + 1, column: 1 });
  let fault: CensusError | undefined;
  try {
    visit(
      text,
      {
        onError(code, _offset, _length, line, column) {
          const position = { line: line + 1, column: column + 1 };
          fault ??= invalidLock(`is not valid JSON (${printParseErrorCode(code)})`, position);
        },
      },
      { disallowComments: true },
    );
  } catch {
    // Nested too deep to say where.
  }
  return fault ?? invalidLock('is not valid JSON');
}

export function readJson(input: string | Uint8Array): unknown {
  const text = decode(input).replace(/^\ufeff+/, '');
  if (text.trim() === '') throw invalidLock('is empty');
  try {
    return JSON.parse(text);
  } catch {
    throw syntaxFault(text);
  }
}
