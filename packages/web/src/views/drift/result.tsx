import type { DriftFinding, DriftVerdict } from '@census/core/drift';
import type { DriftReview, TextFinding, ToolReview } from '@census/engine/drift';
import { Folded, Terms } from '../../parts/blocks.tsx';
import { Status, TIER_WORDS, Verdict } from '../../parts/status.tsx';
import { Code, Text } from '../../parts/text.tsx';
import { number, plural, sentenceCase } from '../../words.ts';
import { ToolDiff } from './diff.tsx';

const MEANINGS: Record<DriftVerdict, string> = {
  UNCHANGED: 'The two catalogs say the same.',
  SAFE_ADDITIVE: 'Every change is proven compatible. The current catalog can be accepted.',
  REVIEW: 'Someone should read these changes before the current catalog is accepted.',
  INCONCLUSIVE: 'A change could be proven neither safe nor breaking. Keep the approved catalog.',
  BREAKING: 'What worked with the approved catalog can fail with the current one. Keep the approved catalog.',
  SECURITY_REGRESSION: 'A tool now claims more power than was approved. Block the current catalog.',
};

/** The worst come first, and a page of thousands helps nobody. */
export const MOST_TOOLS = 200;

export function DriftResult({ review: { result, tools, scan } }: { review: DriftReview }) {
  const { added, removed, changed, baseline_tools, current_tools } = result.summary;
  const flagged = new Set(scan.findings.map(({ tool }) => tool));
  const shown = tools
    .toSorted((a, b) => Number(flagged.has(b.name)) - Number(flagged.has(a.name)))
    .slice(0, MOST_TOOLS);
  return (
    <>
      <Verdict of={result.verdict} says={MEANINGS[result.verdict]}>
        {plural(baseline_tools, 'tool')} before, {number(current_tools)} now: {added} added, {removed}{' '}
        removed, {changed} changed. Action: <code>{result.action}</code>.
      </Verdict>
      {flagged.size > 0 && (
        <p class="alert">
          The scan of the new text has findings in {plural(flagged.size, 'tool')}. Read them first, whatever
          the verdict.
        </p>
      )}
      {!scan.complete && <p class="notice">Some of the new text could not be scanned.</p>}
      {shown.map((tool) => (
        <ToolChange tool={tool} texts={scan.findings.filter((finding) => finding.tool === tool.name)} />
      ))}
      {(result.coverage.truncated || tools.length > MOST_TOOLS) && (
        <p class="notice">
          Only the worst changes are shown, of {plural(result.coverage.total_findings, 'finding')}. The
          verdict covers them all.
        </p>
      )}
      <Folded summary="Hashes, and what a verdict does not show">
        <Terms
          of={{
            Ruleset: <code>{result.ruleset_version}</code>,
            Before: <code>{result.hashes.baseline_snapshot}</code>,
            After: <code>{result.hashes.current_snapshot}</code>,
          }}
        />
        <ul>
          {result.limitations.map((limitation) => (
            <li>{limitation}</li>
          ))}
        </ul>
      </Folded>
    </>
  );
}

export function ToolChange({ tool, texts }: { tool: ToolReview; texts: TextFinding[] }) {
  return (
    <article class="card">
      <header>
        <h3>
          <Code of={tool.name} />
        </h3>
        <span class="small">{tool.before ? (tool.after ? 'changed' : 'removed') : 'added'}</span>
      </header>
      <ul class="findings">
        {texts.map(({ tier, message, ruleId, path }) => (
          <li>
            <Status of={TIER_WORDS[tier]} />
            <div>
              <p>
                <Text of={message} />
              </p>
              <p class="small">
                <code>{ruleId}</code> · <Code of={path} />
              </p>
            </div>
          </li>
        ))}
        {tool.findings.map((finding) => (
          <Finding finding={finding} />
        ))}
      </ul>
      <ToolDiff before={tool.before} after={tool.after} />
    </article>
  );
}

/** What in a tool a finding is about, from its pointer: `/tools/<name>/inputSchema/properties/limit/maximum`. */
function Place({ finding: { path, parameter } }: { finding: DriftFinding }) {
  const steps = path
    .split('/')
    .slice(3)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const names = steps.filter((_, at) => steps[at - 1] === 'properties');
  if (!parameter && names.length === 0) return <Code of={steps.join('.')} />;
  const keyword = names.length > 0 && steps.slice(steps.lastIndexOf('properties') + 2).join('.');
  return (
    <>
      {steps[0] === 'outputSchema' ? 'Result field ' : 'Parameter '}
      <Code of={parameter ?? names.join('.')} />
      {keyword && [', its ', <Code of={keyword} />]}
    </>
  );
}

function Finding({ finding }: { finding: DriftFinding }) {
  const { severity, category, path, reason, witness } = finding;
  const isAboutPart = path.split('/').length > 3;
  const says =
    category === 'MODEL_OR_UI_METADATA_CHANGED' ? 'The model or the user now reads other text here.' : reason;
  return (
    <li>
      <Status of={severity} />
      <div>
        <p>
          <strong>{isAboutPart ? <Place finding={finding} /> : sentenceCase(category)}.</strong>{' '}
          <Text of={says} />
        </p>
        {witness !== undefined && (
          <p class="advice">
            Counterexample: <Code of={JSON.stringify(witness)} />
          </p>
        )}
        <p class="small">
          <code>{category}</code>
        </p>
      </div>
    </li>
  );
}
