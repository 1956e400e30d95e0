import { CensusError } from '@census/core';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { LOCK_FILE } from './types.ts';

export function invalidLock(problem: string, position?: { line: number; column: number }): CensusError {
  const where = position ? ` at line ${position.line}` : '';
  const advice = 'Restore it from version control, or delete it and run `census lock`.';
  return new CensusError('invalid_lock', `${LOCK_FILE} ${problem}${where}. ${advice}`, position);
}

// Editors and shells on Windows save as UTF-16 or with a byte order mark.
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const little = first === 0xff || (first !== 0 && second === 0);
  const encoding = little ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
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
  const text = (typeof input === 'string' ? input : decode(input)).replace(/^\ufeff+/, '');
  if (text.trim() === '') throw invalidLock('is empty');
  try {
    return JSON.parse(text);
  } catch {
    throw syntaxFault(text);
  }
}
