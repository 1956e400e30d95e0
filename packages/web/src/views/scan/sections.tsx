import type { PreinstallCheck, ScanNote, WireFinding } from '@census/core/scan';
import { RULES } from '@census/scan';
import type { EvidencePack } from '@census/scan/evidence';
import { Section, Table } from '../../parts/blocks.tsx';
import { Status, TIER_WORDS } from '../../parts/status.tsx';
import { Code, Message, Prose, Text } from '../../parts/text.tsx';
import { bytes, plural, sentenceCase } from '../../words.ts';

/** Each rule once for each tier, with all the files in which it fired. */
function grouped(findings: WireFinding[]): WireFinding[][] {
  const groups = new Map<string, WireFinding[]>();
  for (const finding of findings) {
    const key = `${finding.threatId} ${finding.tier}`;
    groups.set(key, [...(groups.get(key) ?? []), finding]);
  }
  return [...groups.values()];
}

function placesOf(group: WireFinding[]): WireFinding[] {
  const inFiles = group.filter(({ relativePath }) => relativePath !== null);
  return [
    ...new Map(inFiles.map((finding) => [`${finding.line} ${finding.relativePath}`, finding])).values(),
  ];
}

export function Findings({ pack: { findings, coverage } }: { pack: EvidencePack }) {
  if (findings.length === 0) {
    return (
      <Section id="findings" title="Findings">
        <p>
          {coverage.filesRead > 0 ? 'None in what was read.' : 'No file was read, so no rule could fire.'}
        </p>
      </Section>
    );
  }
  return (
    <Section id="findings" title="Findings">
      <ul class="findings">
        {grouped(findings).map((group) => (
          <Finding group={group} />
        ))}
      </ul>
      <p class="small">
        {coverage.findingsOmitted > 0 && `${plural(coverage.findingsOmitted, 'lesser finding')} left out. `}
        This server keeps none of the scanned text. Only the browser that sent it, or <code>census scan</code>
        , can show a line.
      </p>
    </Section>
  );
}

function Finding({ group }: { group: WireFinding[] }) {
  const { threatId = '', tier } = group[0] ?? {};
  // A stored scan may name a rule that a later version has dropped.
  const rule = RULES.find(({ id }) => id === threatId);
  return (
    <li>
      <Status of={tier ? TIER_WORDS[tier] : 'unknown'} />
      <div>
        <p>
          <strong>{rule?.title ?? sentenceCase(threatId)}.</strong> <Prose of={rule?.why ?? ''} />
        </p>
        <p class="advice">
          <Prose of={rule?.remedy ?? ''} />
        </p>
        <p class="small">
          <code>{threatId}</code> · {plural(group.length, 'place')}
        </p>
        {placesOf(group).map(({ relativePath, line }) => (
          // The browser that sent the text puts the line itself here.
          <p class="small" data-line={line}>
            <Code of={relativePath ?? ''} />
            {line !== undefined && `, line ${line}`}
          </p>
        ))}
      </div>
    </li>
  );
}

export function Notes({ notes }: Pick<EvidencePack, 'notes'>) {
  return (
    <Section id="notes" title="Notes">
      <ul>
        {notes.map(({ message }) => (
          <li>
            <Message of={message} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Checks({ checks }: { checks: PreinstallCheck[] }) {
  const rows = checks.map(({ id, status, message }) => [
    <strong>{sentenceCase(id)}</strong>,
    <Status of={status} />,
    <Message of={message} />,
  ]);
  return (
    <Section id="checks" title="Checks before installing">
      <Table kind="checks" columns={['Check', 'Result', 'Why']} rows={rows} />
    </Section>
  );
}

/** Notes on what was not read belong under Coverage. */
export const isAboutCoverage = ({ code }: ScanNote) => /_not_(?:read|judged)$/.test(code);

export function Coverage({ coverage, notes }: Pick<EvidencePack, 'coverage' | 'notes'>) {
  const unread = notes.filter(isAboutCoverage);
  const { complete, filesRead, bytesRead, filesSkipped, gaps } = coverage;
  // A gap without a path is about the whole package, and is no file.
  const [whole, inFiles] = [gaps.filter(({ path }) => !path), gaps.filter(({ path }) => path)];
  const skipped = complete
    ? 'skipped as holding nothing that runs or instructs'
    : 'skipped, whole or in part';
  return (
    <Section id="coverage" title="Coverage">
      <p>
        <strong>
          {complete
            ? unread.some(({ code }) => code === 'dependencies_not_read')
              ? 'Its own files only.'
              : 'Complete.'
            : 'Incomplete.'}
        </strong>{' '}
        {plural(filesRead, 'file')} read ({bytes(bytesRead)})
        {filesSkipped > 0 && `, ${plural(filesSkipped, 'file')} ${skipped}`}.
      </p>
      {[...whole, ...unread].map(({ message }) => (
        <p>
          <Message of={message} />
        </p>
      ))}
      {inFiles.length > 0 && (
        <Table
          columns={['Not analysed', 'Why']}
          rows={inFiles.map(({ path, message }) => [<Code of={path} />, <Text of={message} />])}
        />
      )}
    </Section>
  );
}
