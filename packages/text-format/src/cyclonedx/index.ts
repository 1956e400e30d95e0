import {
  type AuditEntry,
  type AuditRun,
  type Launch,
  packageSubject,
  printableJson,
  type Reason,
  type TreePackage,
} from '@census/core';

export interface CycloneDxOptions {
  /** Default: `Census`. */
  toolName?: string | undefined;
  toolVersion?: string | undefined;
}

const property = (name: string, value: unknown) => ({ name: `census:${name}`, value: String(value) });

function purlOf({ ecosystem, name, version }: Pick<TreePackage, 'ecosystem' | 'name' | 'version'>): string {
  const path = packageSubject({ kind: ecosystem, name })
    .slice(ecosystem.length + 1)
    .split('/')
    .map(encodeURIComponent);
  return `pkg:${ecosystem}/${path.join('/')}@${encodeURIComponent(version)}`;
}

function componentOf(one: TreePackage) {
  const purl = purlOf(one);
  return {
    'bom-ref': purl,
    type: 'library',
    name: one.name,
    version: one.version,
    purl,
    ...(one.private && { properties: [property('private', true)] }),
  };
}

function serverOf(entry: AuditEntry, path: string, ref: string) {
  const { alias, decision, launch, server_name } = entry;
  const named = { server_name, target: launch.target };
  const properties = [
    property('config', path),
    property('decision', decision),
    ...Object.entries(named).flatMap(([key, value]) => (value ? property(key, value) : [])),
  ];
  return { 'bom-ref': ref, name: alias, properties };
}

const TYPES: Partial<Record<Launch['kind'], string>> = { oci: 'container' };

const severityOf = ({ code }: Reason): string =>
  code === 'known_malicious' || code.endsWith('critical')
    ? 'critical'
    : code.endsWith('high')
      ? 'high'
      : 'medium';

/** The package that an advisory is about: the end of its chain, or the named one that its message starts with. */
function affected({ via, message }: Reason, packages: TreePackage[]): TreePackage | undefined {
  return packages.find(({ name, version }) =>
    via
      ? via.at(-1) === `${name}@${version}`
      : message.toLowerCase().startsWith(`${name} ${version} `.toLowerCase()),
  );
}

/**
 * A CycloneDX 1.6 bill of materials: each server that would run, its packages and their advisories.
 * A package is linked to the one that brings it in by the shortest way. The audit needs `listPackages`.
 *
 * @example
 * formatCycloneDx(await census.audit({ listPackages: true }));
 */
export function formatCycloneDx(
  { files }: AuditRun,
  { toolName = 'Census', toolVersion }: CycloneDxOptions = {},
): string {
  const servers = files
    .flatMap((file) =>
      'report' in file ? file.report.entries.map((entry) => ({ entry, path: file.path })) : [],
    )
    .filter(({ entry }) => !entry.disabled && !entry.builtin)
    .map((server, index) => ({ ...server, ref: `server-${index + 1}` }));
  const components = new Map<string, object>();
  const links = new Map<string, Set<string>>();
  const flaws = new Map<string, { reason: Reason; refs: Set<string> }>();

  for (const { entry, path, ref } of servers) {
    const { packages = [], launch } = entry;
    if (launch.kind !== 'remote')
      components.set(ref, { type: TYPES[launch.kind] ?? 'application', ...serverOf(entry, path, ref) });
    for (const one of packages) {
      const parent = packages[one.parent ?? -1];
      const from = parent ? purlOf(parent) : ref;
      components.set(purlOf(one), componentOf(one));
      links.set(from, (links.get(from) ?? new Set<string>()).add(purlOf(one)));
    }
    for (const reason of entry.reasons) {
      if (!reason.advisory_id) continue;
      const flaw = flaws.get(reason.advisory_id) ?? { reason, refs: new Set<string>() };
      const one = affected(reason, packages);
      flaws.set(reason.advisory_id, { ...flaw, refs: flaw.refs.add(one ? purlOf(one) : ref) });
    }
  }
  const refsOf = (isWhole: boolean) =>
    servers.filter(({ entry }) => (entry.dependencies?.complete === true) === isWhole).map(({ ref }) => ref);
  const isEveryFileRead = files.every((file) => 'report' in file);
  return printableJson({
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    version: 1,
    metadata: {
      timestamp: files.find((file) => 'report' in file)?.report.as_of,
      tools: { components: [{ type: 'application', name: toolName, version: toolVersion }] },
    },
    components: [...components.values()],
    services: servers
      .filter(({ entry }) => entry.launch.kind === 'remote')
      .map(({ entry, path, ref }) => serverOf(entry, path, ref)),
    dependencies: [...links].map(([ref, refs]) => ({ ref, dependsOn: [...refs] })),
    compositions: [
      { aggregate: 'complete', assemblies: refsOf(true) },
      { aggregate: 'incomplete', assemblies: refsOf(false) },
    ].filter(
      ({ aggregate, assemblies }) =>
        assemblies.length > 0 || (aggregate === 'incomplete' && !isEveryFileRead),
    ),
    vulnerabilities: [...flaws].map(([id, { reason, refs }]) => ({
      id,
      description: reason.message,
      recommendation: reason.advice,
      ratings: [{ severity: severityOf(reason) }],
      affects: [...refs].map((ref) => ({ ref })),
    })),
  });
}
