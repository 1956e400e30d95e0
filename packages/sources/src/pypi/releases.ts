import { digestOf, type VersionInfo } from '@census/core';
import { earliest, type JsonObject, objectOf, textOf } from '../json.ts';

/** What the simple index says of each version. It ties a file to its version only through the file's name. */
export function readReleases(versions: string[], files: JsonObject[]): Record<string, VersionInfo> {
  const releases = new Map<string, JsonObject[]>(versions.map((version) => [version, []]));
  for (const file of files) {
    const version = versionInName(String(file.filename));
    if (!version) continue;
    // Indexes older than API 1.1 have no list of versions.
    if (versions.length === 0 && !releases.has(version)) releases.set(version, []);
    releases.get(version)?.push(file);
  }
  return Object.fromEntries([...releases].map(([version, own]) => [version, readRelease(own)]));
}

function versionInName(filename: string): string | undefined {
  if (/\.(whl|egg)$/.test(filename)) return filename.split('-')[1];
  return /-(\d[^-]*)\.(tar\.\w+|tgz|zip)$/.exec(filename)?.[1];
}

function readRelease(files: JsonObject[]): VersionInfo {
  if (files.length === 0) return {};
  const named = (ending: string) => files.find((file) => String(file.filename).endsWith(ending));
  // Which platform's wheel is installed differs from machine to machine, so those give no digest.
  const portable = named('-none-any.whl') ?? named('.tar.gz');
  const python = textOf(files.find((file) => file['requires-python'])?.['requires-python'], 300);
  const sha256 = textOf(objectOf(portable?.hashes).sha256, 64);
  return {
    yanked: files.every((file) => file.yanked) ? (textOf(files[0]?.yanked, 300) ?? 'Yanked') : undefined,
    // With no wheel, installing runs the project's own build code.
    installScripts: named('.whl') ? undefined : true,
    integrity: sha256 && `sha256-${Buffer.from(sha256, 'hex').toString('base64')}`,
    filesDigest: digestOf(files.map((file) => String(objectOf(file.hashes).sha256 ?? file.filename)).sort()),
    publishedAt: earliest(files.map((file) => file['upload-time'])),
    engines: python ? { python } : undefined,
  };
}
