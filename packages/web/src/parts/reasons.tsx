import { type Decision, REASONS, type Reason, type SourceGap } from '@census/core';
import { unchecked } from '../scope.ts';
import { plural } from '../words.ts';
import { Status } from './status.tsx';
import { Age, Code, Message, sourceName, Text } from './text.tsx';

const RESULTS: Reason['result'][] = ['block', 'review', 'unknown', 'context'];

/** Only this server's operator can fill its store. */
const FOR_OPERATORS = /census sync|snapshot/;
const FOR_VISITORS =
  'This Census lacks the evidence. Try again later, ask its operator, or run `census audit` on your own machine.';

function adviceOf({ code, advice = REASONS[code].advice }: Reason): string {
  return FOR_OPERATORS.test(advice) ? FOR_VISITORS : advice;
}

/** The decision on one entry or launch. */
export function Decided({ of }: { of: { decision: Decision; reasons: Reason[] } }) {
  const only = unchecked(of)?.only;
  return only ? <Status of="partial" label={`pass, ${only}`} /> : <Status of={of.decision} />;
}

/** A list beyond these helps nobody, and takes long to write. */
const MOST = { reasons: 20, subjects: 10 };

interface ReasonsProps {
  of: Reason[];
  most?: number;
  /** The packages or URLs that a reason is about, where there are others. */
  targetsOf?: (reason: Reason) => string[];
}

export function Reasons({ of, most = MOST.reasons, targetsOf }: ReasonsProps) {
  const sorted = of.toSorted((a, b) => RESULTS.indexOf(a.result) - RESULTS.indexOf(b.result));
  return (
    <ul class="findings">
      {sorted.slice(0, most).map((reason) => (
        <li>
          <Status of={reason.result} label={reason.result === 'context' ? 'note' : reason.result} />
          <Grounds reason={reason} targets={targetsOf?.(reason) ?? []} />
        </li>
      ))}
      {of.length > most && (
        <li>
          <span />
          <p class="small">
            {plural(of.length - most, 'lesser reason')} left out. <code>census audit --verbose</code> shows
            them all.
          </p>
        </li>
      )}
    </ul>
  );
}

function Grounds({ reason, targets }: { reason: Reason; targets: string[] }) {
  const { code, message, result, evidence, waiver, via } = reason;
  return (
    <div>
      <p>
        <Message of={message} />
      </p>
      {via && (
        <p class="small">Installed through {via.map((step, at) => [at > 0 && ' › ', <Code of={step} />])}</p>
      )}
      {result !== 'context' && (
        <p class="advice">
          <Message of={adviceOf(reason)} />
        </p>
      )}
      {waiver && (
        <p class="advice">
          Waived until {waiver.expires}:{' '}
          <Text of={[waiver.reason, waiver.approved_by, waiver.ticket].filter(Boolean).join(' · ')} />
        </p>
      )}
      <p class="small">
        <code>{code}</code>
        {targets.map((target) => [' · ', <Code of={target} />])}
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
            {state === 'off'
              ? `This Census does not use ${source === 'probe' ? 'live probes' : sourceName(source)}`
              : [`${sourceName(source)} could not be reached (`, <Text of={cause} />, ')']}
            {subjects
              .slice(0, MOST.subjects)
              .map((subject, index) => [
                index === 0 ? ': ' : ', ',
                <Code of={subject.replace(/^\w+:/, '')} />,
              ])}
            {subjects.length > MOST.subjects && ` and ${plural(subjects.length - MOST.subjects, 'other')}`}
          </li>
        ))}
      </ul>
    </div>
  );
}
