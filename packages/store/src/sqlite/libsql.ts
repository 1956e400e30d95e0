import { createRequire } from 'node:module';
import { CensusError, messageOf } from '@census/core';
import type Database from 'libsql';

/** Where libsql has a native module. */
const PLATFORMS = ['linux-x64', 'linux-arm64', 'linux-arm', 'darwin-x64', 'darwin-arm64', 'win32-x64'];

/** Loaded on first use, so that a program which opens no store does not pay for it. */
export function loadLibsql(): typeof Database {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch (cause) {
    const platform = `${process.platform}-${process.arch}`;
    const message = PLATFORMS.includes(platform)
      ? `SQLite needs the package libsql, which did not load (${messageOf(cause).split('\n')[0]}). Install Census again with its optional dependencies.`
      : `Census's store does not support ${platform}. It runs on ${PLATFORMS.join(', ')}.`;
    throw new CensusError('store_driver_missing', message, { cause });
  }
}
