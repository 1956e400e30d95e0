import { type FileError, printable, type Warning } from '@census/core';

/** `path:line:column`, which terminals and editors make a link. */
export function place(path: string, at?: { line: number | null; column?: number | null }): string {
  return printable([path === '-' ? '<stdin>' : path, at?.line, at?.column].filter(Boolean).join(':'));
}

export function errorLine(path: string, error: FileError): string {
  return `${place(path, error)}: ${printable(error.message)}`;
}

export function warningLine(path: string, warning: Warning): string {
  return `${place(path, warning)}: warning: ${printable(warning.message)}`;
}
