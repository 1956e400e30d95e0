import type { Decision, FactRecord, HistoryResult, ServerRecord, Stamp } from '@census/core';
import { Section } from '../../parts/blocks.tsx';
import { Layout } from '../../parts/layout.tsx';
import { Gaps, Reasons } from '../../parts/reasons.tsx';
import { Verdict } from '../../parts/status.tsx';
import { Code, Path, Text, Time } from '../../parts/text.tsx';
import { Advisories, Facts } from './facts.tsx';
import { Launches } from './launches.tsx';
import { Listing, Share } from './listing.tsx';
import { Timeline } from './timeline.tsx';

const MEANINGS: Record<Decision, string> = {
  PASS: 'Nothing in the public evidence stops this server. That is not a review of its code.',
  REVIEW: 'Someone should look at the reasons below before this server is used.',
  BLOCK: 'Do not run this server.',
  UNKNOWN: 'Too little is known of this server to judge it.',
};

interface ServerPageProps {
  stamp: Stamp;
  /** Absent for a package that no row lists. */
  server: ServerRecord | undefined;
  facts: FactRecord[];
  history: HistoryResult;
  canShowMore: boolean;
}

export function ServerPage({ stamp, server, facts, history, canShowMore }: ServerPageProps) {
  const { server_name: name, decision } = stamp;
  const hasPackage = stamp.launches.some(({ version }) => version);
  return (
    <Layout title={`${name}: ${decision}`} summary={MEANINGS[decision]}>
      <p class="kicker">{server ? 'MCP server' : 'Package without a listing'}</p>
      {/* The name is the heading: a title is the publisher's choice, and can be anyone's. */}
      <h1>
        <Path of={name} />
      </h1>
      {server?.description && (
        <p class="lead">
          <Text of={server.description} />
        </p>
      )}
      <Verdict of={decision} says={MEANINGS[decision]}>
        Under <Code of={stamp.policy.id} />, as of <Time at={stamp.as_of} />, valid until{' '}
        <Time at={stamp.valid_until} />.
        {hasPackage && ' It covers the current version only: to check one that you pin, audit your config.'}
      </Verdict>
      <div class="columns">
        <div>
          {stamp.reasons.length + stamp.source_gaps.length > 0 && (
            <Section id="reasons" title="Reasons">
              <Reasons of={stamp.reasons} />
              <Gaps of={stamp.source_gaps} />
            </Section>
          )}
          {server && <Launches server={server} stamp={stamp} />}
          <Advisories facts={facts} stamp={stamp} />
          <Facts facts={facts} />
          <Timeline name={name} history={history} canShowMore={canShowMore} />
        </div>
        <div class="side">
          {server && <Listing server={server} />}
          <Share name={name} decision={decision} />
        </div>
      </div>
    </Layout>
  );
}
