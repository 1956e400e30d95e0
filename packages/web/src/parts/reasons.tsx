import { type Decision, REASONS, type Reason, type SourceGap } from '@census/core';
import { Status } from './status.tsx';
import { Age, Code, Prose, sourceName, Text } from './text.tsx';

export const WORST_FIRST: Decision[] = ['BLOCK', 'REVIEW', 'UNKNOWN', 'PASS'];
const RESULTS: Reason['result'][] = ['block', 'review', 'unknown', 'context'];

export function Reasons({ of }: { of: Reason[] }) {
  const sorted = of.toSorted((a, b) => RESULTS.indexOf(a.result) - RESULTS.indexOf(b.result));
  return (
    <ul class="findings">
      {sorted.map((reason) => (
        <li>
          <Status of={reason.result} label={reason.result === 'context' ? 'note' : reason.result} />
          <Grounds reason={reason} />
        </li>
      ))}
    </ul>
  );
}

function Grounds({ reason }: { reason: Reason }) {
  const { code, message, result, advice, evidence, waiver } = reason;
  return (
    <div>
      <p>
        <Text of={message} />
      </p>
      {result !== 'context' && (
        <p class="advice">{advice ? <Text of={advice} /> : <Prose of={REASONS[code].advice} />}</p>
      )}
      {waiver && (
        <p class="advice">
          Waived until {waiver.expires}: <Text of={waiver.reason} />
        </p>
      )}
      <p class="small">
        <code>{code}</code>
        {evidence && (
          <>
            {` · ${sourceName(evidence.source)}, `}
            <Age at={evidence.seen_at} />
          </>
        )}
      </p>
    </div>
  );
}

/** The sources that gave no answer, and what that left unchecked. */
export function Gaps({ of }: { of: SourceGap[] }) {
  if (of.length === 0) return null;
  return (
    <div class="notice">
      <p>
        <strong>Not checked</strong>
      </p>
      <ul>
        {of.map(({ source, state, cause, subjects }) => (
          <li>
            {sourceName(source)} {state === 'off' ? 'was not asked' : 'could not be reached'} (
            <Text of={cause} />)
            {subjects.map((subject, index) => [
              index === 0 ? ': ' : ', ',
              <Code of={subject.replace(/^\w+:/, '')} />,
            ])}
          </li>
        ))}
      </ul>
    </div>
  );
}
