// A project can switch Codex's hooks off, system-wide ones too, unless requirements.toml insists on them.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replaceFile } from '@census/core/node';

const MARK = '# added by census';
const HEADER = /^[ \t]*\[[ \t]*features[ \t]*\].*/m;
/** The administrator has already decided, or writes the table in a form that takes no further line. */
const IS_SETTLED = /^[ \t]*features[ \t]*[.=]|^[ \t]*\[[ \t]*features[ \t]*\][^[]*^[ \t]*hooks[ \t]*=/m;

function change(hooksPath: string, edit: (text: string) => string): boolean {
  const path = join(dirname(hooksPath), 'requirements.toml');
  const before = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const after = edit(before);
  if (after === before) return false;
  if (after === '') rmSync(path);
  else replaceFile(path, after);
  return true;
}

export const requireHooks = (hooksPath: string): boolean =>
  change(hooksPath, (text) => {
    if (IS_SETTLED.test(text)) return text;
    const eol = text.includes('\r\n') ? '\r\n' : '\n';
    const line = `${eol}hooks = true ${MARK}`;
    return HEADER.test(text)
      ? text.replace(HEADER, `$&${line}`)
      : `${text}${eol}[features] ${MARK}${line}${eol}`;
  });

export const releaseHooks = (hooksPath: string): boolean =>
  change(hooksPath, (text) =>
    text
      .replace(new RegExp(`\\r?\\nhooks = true ${MARK}`), '')
      .replace(new RegExp(`\\r?\\n\\[features\\] ${MARK}\\r?\\n(?=\\s*(?:\\[|$))`), ''),
  );
