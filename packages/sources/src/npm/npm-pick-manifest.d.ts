declare module 'npm-pick-manifest' {
  /** Throws `ETARGET` or `ENOVERSIONS` if no version fits. */
  export default function pickManifest<Manifest>(
    packument: { name: string; versions: Record<string, Manifest> },
    wanted: string,
    options: { defaultTag?: string; before?: Date; nodeVersion: string | null; npmVersion: string | null },
  ): Manifest;
}
