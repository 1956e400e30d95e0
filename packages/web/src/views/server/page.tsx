import type { Decision, FactRecord, HistoryResult, Reason, ServerRecord, Stamp } from '@census/core';
import { Section } from '../../parts/blocks.tsx';
import { Layout } from '../../parts/layout.tsx';
import { Gaps, Reasons } from '../../parts/reasons.tsx';
import { Link, serverPath } from '../../parts/site.tsx';
import { Verdict } from '../../parts/status.tsx';
import { Code, Path, Text, Time } from '../../parts/text.tsx';
import { unchecked } from '../../scope.ts';
import { Dependencies } from './dependencies.tsx';
import { Advisories, Facts } from './facts.tsx';
import { Glance } from './glance.tsx';
import { Launches } from './launches.tsx';
import { Listing, Listings, Share } from './listing.tsx';
import { Timeline } from './timeline.tsx';
import { Tools } from './tools.tsx';

const MEANINGS: Record<Decision, string> = {
  PASS: 'Nothing in the public evidence stops this server. That is not a review of its code.',
  REVIEW: 'Someone should look at the reasons below before this server is used.',
  BLOCK: 'Do not run this server.',
  UNKNOWN: 'Too little is known of this server to judge it.',
};

interface ServerPageProps {
  stamp: Stamp;
  /** None for a package that no row lists, and several for one that several do. */
  servers: ServerRecord[];
  facts: FactRecord[];
  /** The catalog that this Census holds of it. */
  tools: readonly unknown[] | undefined;
  history: HistoryResult;
  canShowMore: boolean;
}

export function ServerPage({ stamp, servers, facts, tools, history, canShowMore }: ServerPageProps) {
  const { server_name: name, decision } = stamp;
  const server = servers.length === 1 ? servers[0] : undefined;
  const unversioned = /^((?:npm|pypi):.+?)[@=<>~!]/.exec(name)?.[1];
  const hasPackage = stamp.launches.some(({ version }) => version);
  // A reason about a URL says only "the URL", and a listing can have several.
  const urls = stamp.launches.filter(({ launch }) => launch.kind === 'remote');
  const targetsOf = ({ message }: Reason) =>
    urls.flatMap(({ launch, reasons }) =>
      stamp.launches.length > 1 && reasons.some((one) => one.message === message)
        ? (launch.target ?? [])
        : [],
    );
  const scope = unchecked(stamp);
  const says = scope?.says ?? MEANINGS[decision];
  return (
    <Layout title={`${name}: ${decision}`} summary={says}>
      <p class="kicker">{servers.length > 0 ? 'MCP server' : 'Package without a listing'}</p>
      {/* The name is the heading: a title is the publisher's choice, and can be anyone's. */}
      <h1>
        <Path of={name} />
      </h1>
      {server?.description && (
        <p class="lead">
          <Text of={server.description} />
        </p>
      )}
      <Verdict of={decision} says={says} only={scope?.only}>
        Under <Code of={stamp.policy.id} />, as of <Time at={stamp.as_of} />, valid until{' '}
        <Time at={stamp.valid_until} />.{' '}
        {unversioned ? (
          <>
            It covers this version only. <Link to={serverPath(unversioned)}>See the current version</Link>.
          </>
        ) : (
          hasPackage && 'It covers the current version only. To check another, search for it as name@version.'
        )}
      </Verdict>
      <Glance stamp={stamp} server={server} facts={facts} tools={tools} history={history} />
      <div class="columns">
        <div>
          {stamp.reasons.length + stamp.source_gaps.length > 0 && (
            <Section id="reasons" title="Reasons">
              <Reasons of={stamp.reasons} most={50} targetsOf={targetsOf} />
              <Gaps of={stamp.source_gaps} />
            </Section>
          )}
          {server && <Launches server={server} stamp={stamp} />}
          <Dependencies stamp={stamp} />
          {tools && <Tools tools={tools} history={history} />}
          <Advisories facts={facts} stamp={stamp} />
          <Facts facts={facts} />
          <Timeline name={name} history={history} canShowMore={canShowMore} />
        </div>
        <div class="side">
          {server && <Listing server={server} stamp={stamp} />}
          {servers.length > 1 && <Listings servers={servers} />}
          <Share stamp={stamp} />
        </div>
      </div>
    </Layout>
  );
}
