import type {
  AuditEntry,
  FactRecord,
  HistoryResult,
  PackageInfo,
  ServerRecord,
  Stamp,
  VersionInfo,
} from '@census/core';
import { dependencyWords } from '@census/text-format';
import { Terms } from '../../parts/blocks.tsx';
import { PublisherName, proofOf } from '../../parts/publisher.tsx';
import { Status } from '../../parts/status.tsx';
import { Age, Path, sourceName, Text } from '../../parts/text.tsx';
import { plural, sentenceCase } from '../../words.ts';
import { powersOf } from './tools.tsx';

interface GlanceProps {
  stamp: Stamp;
  server: ServerRecord | undefined;
  facts: FactRecord[];
  tools: readonly unknown[] | undefined;
  history: HistoryResult;
}

const MOST_PACKAGES = 3;
const MOST_MAINTAINERS = 5;

/** The questions that come after "may I run it?", each in a line or two. */
export function Glance({ stamp, server, facts, tools, history }: GlanceProps) {
  return (
    <section id="glance" aria-label="At a glance">
      <Terms
        of={{
          'Published by': <PublishedBy server={server} facts={facts} />,
          Installs: <Installs stamp={stamp} server={server} />,
          Tools: <ToolCounts tools={tools} stamp={stamp} />,
          'Last change': <LastChange history={history} />,
        }}
      />
    </section>
  );
}

function PublishedBy({ server, facts }: Pick<GlanceProps, 'server' | 'facts'>) {
  const packages = facts.filter(({ kind }) => kind === 'package').slice(0, MOST_PACKAGES);
  return (
    <>
      {server?.publisher ? <PublisherName of={server.publisher} /> : 'Not verified'}
      <p class="small">
        {server?.publisher
          ? proofOf(server.publisher)
          : 'No single MCP registry listing names its publisher.'}
      </p>
      {packages.map((fact) => [<Maintainers fact={fact} />, fact.release && <Release of={fact.release} />])}
    </>
  );
}

function Maintainers({ fact }: { fact: FactRecord }) {
  const { maintainerNames = [], maintainers = maintainerNames.length } = fact.value as PackageInfo;
  if (maintainers === 0) return null;
  const named = maintainerNames.slice(0, MOST_MAINTAINERS);
  const others = maintainers - named.length;
  return (
    <p class="small">
      Maintained on {sourceName(fact.source)} by <Text of={named.join(', ')} />
      {others > 0 && (named.length > 0 ? ` and ${others} more` : plural(others, 'account'))}.
    </p>
  );
}

const TRUST = { provenance: ', with provenance', trusted_publisher: ', by trusted publishing' };

/** The registry's word on who published a version, and how. */
function Release({ of: { version, publisher, trust } }: { of: VersionInfo & { version: string } }) {
  if (!publisher && !trust) return null;
  return (
    <p class="small">
      <Text of={version} /> was published{publisher && [' by ', <Text of={publisher} />]}
      {trust && TRUST[trust]}.
    </p>
  );
}

function Installs({ stamp, server }: Pick<GlanceProps, 'stamp' | 'server'>) {
  const installed = stamp.launches.filter(({ launch }) => launch.target && launch.kind !== 'remote');
  if (installed.length === 0)
    return <>{server?.packages.length || !server?.urls.length ? 'Not known' : 'Nothing: it is hosted'}</>;
  return (
    <>
      {installed.slice(0, MOST_PACKAGES).map((entry) => (
        <Installed entry={entry} />
      ))}
    </>
  );
}

function Installed({ entry }: { entry: AuditEntry }) {
  const { launch, version, reasons, dependencies } = entry;
  const dependents = dependencies?.count
    ? `${dependencyWords(entry)}.`
    : dependencies?.complete
      ? 'It has no dependencies.'
      : 'Its dependencies were not checked.';
  return (
    <div>
      <Path of={version ? `${launch.target}@${version}` : `${launch.target}`} />
      <p class="small">
        {launch.kind === 'oci' ? 'A container image. Its contents were not checked.' : dependents}
        {reasons.some(({ code }) => code === 'install_scripts') && ' It runs scripts when it is installed.'}
      </p>
    </div>
  );
}

function ToolCounts({ tools, stamp }: Pick<GlanceProps, 'tools' | 'stamp'>) {
  if (!tools) {
    return (
      <>
        Not known
        <p class="small">
          This Census runs no package and signs in nowhere, so it sees only the tools of open URLs.
        </p>
      </>
    );
  }
  return (
    <>
      <a href="#tools">{plural(tools.length, 'tool')}</a>{' '}
      {stamp.reasons.some(({ code }) => code === 'poisoned_tools') && <Status of="block" label="poisoned" />}
      <p class="small">{powersOf(tools)}</p>
    </>
  );
}

function LastChange({ history: { events } }: Pick<GlanceProps, 'history'>) {
  const event = events.find(({ kind, from }) => from !== null || kind === 'advisory');
  if (!event) return <>None seen</>;
  return (
    <>
      <a href="#timeline">
        <Age at={event.at} />
      </a>
      <p class="small clamp">
        <Text
          of={
            event.kind === 'tools'
              ? `Its tools changed: ${event.from?.count} before, ${event.to.count} now.`
              : `${sentenceCase(event.kind)}: ${event.summary}`
          }
        />
      </p>
    </>
  );
}
