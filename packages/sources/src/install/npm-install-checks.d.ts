declare module 'npm-install-checks' {
  /** Throws `EBADPLATFORM` unless the manifest's `os`, `cpu` and `libc` allow this machine. */
  export function checkPlatform(manifest: unknown): void;
}
