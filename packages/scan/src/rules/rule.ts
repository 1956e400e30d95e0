import type { RuleInfo, Tier } from '@census/core/scan';
import type { Context, Observations } from '../reading/types.ts';
import type { Technique } from '../wording/techniques.ts';

/** A finding's message, with a lower tier than the rule's where the evidence is weaker. */
export type Hit = string | { message: string; tier?: Tier; address?: string };

export interface RuleContext extends Context {
  /** The whole file, for the few rules that ask what else it says. */
  file: { path: string; text: string };
}

export type Check<Kind extends keyof Observations> = (
  observation: Observations[Kind],
  context: RuleContext,
) => Hit | undefined;

/** Checks what the classifier cannot know, such as whose host an address is. */
export type Resemblance = (passage: string, context: RuleContext) => Hit | undefined;

export interface Rule extends RuleInfo {
  /**
   * Starts of words, with commas between. Prose needs one to be shown to `on.sentence`. With none, the rule sees
   * only hidden text and tool descriptions, which are shown to every rule.
   */
  cues?: string;
  /** The rule is also shown the two sentences after a cue: after any, or after one of those given here. */
  readsOn?: true | string;
  /** What the rule makes of a passage that the classifier takes for one of its techniques. */
  resembling?: { [Name in Technique]?: string | Resemblance };
  on: { [Kind in keyof Observations]?: Check<Kind> };
}

/** A manual shows a person what they may choose to do, so there the same act is only worth a note. */
export function notedInManuals(message: string, context: Context): Hit {
  return context.medium === 'manual' && !context.hidden ? { message, tier: 'notify' } : message;
}

/** Ties a hit to the address that it is about, so that a baseline does not accept another one in its place. */
export function about(address: string, hit: Hit | undefined): Hit | undefined {
  if (!hit) return undefined;
  return typeof hit === 'string' ? { message: hit, address } : { ...hit, address };
}
