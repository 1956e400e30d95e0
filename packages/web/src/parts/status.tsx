import type { PropsWithChildren } from 'hono/jsx';

type Tone = 'good' | 'warn' | 'bad' | 'none';

const WORDS: Record<Exclude<Tone, 'none'>, string[]> = {
  good: ['pass', 'clean', 'unchanged', 'safe_additive', 'pinned'],
  warn: [
    'review',
    'caution',
    'warn',
    'inconclusive',
    'deprecated',
    'deleted',
    'high',
    'unpinned',
    'name-not-published',
  ],
  bad: [
    'block',
    'do-not-install',
    'fail',
    'breaking',
    'security',
    'security_regression',
    'critical',
    'malware',
  ],
};

/** A scan's tiers, by the verdicts that they lead to. */
export const TIER_WORDS = { block: 'block', justify: 'review', notify: 'caution' };

/** Of a decision, verdict, tier or severity. What is not known to be good never looks it. */
export function toneOf(word: string): Tone {
  const tones = ['good', 'warn', 'bad'] as const;
  return tones.find((tone) => WORDS[tone].includes(word.toLowerCase())) ?? 'none';
}

/** Each tone has a shape of its own. */
const SHAPES: Record<Tone, string> = {
  good: 'M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13ZM5.2 8.2l2 2 3.6-4',
  warn: 'M8 2 1.3 13.8h13.4ZM8 6.5v3M8 11.7v.1',
  bad: 'M5.3 1.5h5.4l3.8 3.8v5.4l-3.8 3.8H5.3l-3.8-3.8V5.3ZM5.8 5.8l4.4 4.4M10.2 5.8l-4.4 4.4',
  none: 'M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13ZM5.3 8h5.4',
};

function Icon({ tone }: { tone: Tone }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[tone]} />
    </svg>
  );
}

export function Status({ of, label }: { of: string; label?: string }) {
  const tone = toneOf(of);
  return (
    <span class={`status ${tone}`}>
      <Icon tone={tone} />
      {label ?? of.replace(/[_-]/g, ' ')}
    </span>
  );
}

interface VerdictProps {
  of: string;
  says: string;
  /** How far a good answer reaches, if something was not checked. */
  only?: string | undefined;
}

/** The answer of a page, before its grounds. */
export function Verdict({ of, says, only, children }: PropsWithChildren<VerdictProps>) {
  const tone = only ? 'none' : toneOf(of);
  return (
    <div class={`verdict ${tone}`}>
      <Icon tone={tone} />
      <div>
        <h2>
          {of.replace(/[_-]/g, ' ')}
          {only && `, ${only}`}
        </h2>
        <p class="says">{says}</p>
        <p class="small">{children}</p>
      </div>
    </div>
  );
}
