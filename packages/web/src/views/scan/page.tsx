import type { Verdict as ScanVerdict } from '@census/core/scan';
import type { EvidencePack } from '@census/scan/evidence';
import { Copyable, Section, Terms } from '../../parts/blocks.tsx';
import { Layout } from '../../parts/layout.tsx';
import { Link, serverPath, useSite } from '../../parts/site.tsx';
import { Verdict } from '../../parts/status.tsx';
import { Age, Code, Path, Time, visible } from '../../parts/text.tsx';
import { Checks, Coverage, Findings, isAboutCoverage, Notes } from './sections.tsx';

const MEANINGS: Record<ScanVerdict, string> = {
  CLEAN: 'No rule fired. A static scan cannot prove that something is safe.',
  CAUTION: 'There is something to know before you install this, but nothing that must stop you.',
  REVIEW: 'Someone should look at this before it is installed.',
  'DO-NOT-INSTALL': 'There is a serious threat in it, or on record against it.',
  'NAME-NOT-PUBLISHED': 'The registry has no such package. Anyone could publish under this name later.',
};

export function ScanPage({ kind, pack }: { kind: 'paste' | 'package'; pack: EvidencePack }) {
  const { subject, verdict, coverage, scannedAt } = pack;
  const { name } = subject;
  const title = subject.version ? `${name}@${subject.version}` : name;
  const isGap = ({ message }: { message: string }) => coverage.gaps.some((gap) => gap.message === message);
  const notes = pack.notes.filter((note) => !isAboutCoverage(note) && !isGap(note));
  const unread = pack.notes.find(({ code }) => code === 'dependencies_not_read');
  // Where nothing could be read, the cause is the news.
  const cause = coverage.filesRead === 0 && verdict === 'REVIEW' ? coverage.gaps[0]?.message : undefined;
  const says = cause ? visible(cause) : MEANINGS[verdict];
  return (
    <Layout title={`${title}: ${verdict}`} summary={says}>
      <p class="kicker">{kind === 'paste' ? 'Scan of a pasted file' : 'Scan of a package'}</p>
      <h1>
        <Path of={title} />
      </h1>
      <Verdict of={verdict} says={says}>
        {!coverage.complete && <strong>The scan is incomplete. </strong>}
        {unread && <strong>{visible(unread.message)} </strong>}
        Scanned <Age at={scannedAt} />. Nothing was installed or run.
      </Verdict>

      <div class="columns">
        <div>
          {notes.length > 0 && <Notes notes={notes} />}
          <Findings pack={pack} />
          {pack.checks && <Checks checks={pack.checks} />}
          <Coverage coverage={coverage} notes={pack.notes} />
        </div>
        <div class="side">
          <Pack pack={pack} />
          <Section id="share" title="Link to this scan">
            <Copyable text={useSite().publicUrl + useSite().path} what="link" />
            {kind === 'package' && /^(npm|pypi):/.test(name) && (
              <p>
                <Link to={serverPath(name, subject.version)}>What is known of this package now</Link>
              </p>
            )}
          </Section>
        </div>
      </div>
    </Layout>
  );
}

function Pack({ pack }: { pack: EvidencePack }) {
  return (
    <Section id="pack" title="Evidence Pack">
      <p>
        <Link to={`${useSite().path}.json`} download="evidence-pack.json">
          Download the pack
        </Link>
        . <code>census verify evidence-pack.json</code> shows whether a copy was changed; the digest is not a
        signature.
      </p>
      <Terms
        of={{
          Scanned: <Time at={pack.scannedAt} />,
          Artifact: pack.artifactDigest && <Code of={pack.artifactDigest} />,
          Ruleset: <Code of={pack.rulesetDigest} />,
          'Composite digest': <Code of={pack.compositeDigest} />,
        }}
      />
    </Section>
  );
}
