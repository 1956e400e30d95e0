import type { RuleInfo, Tier } from '@census/core/scan';
import type { Wording } from '../prose/wording.ts';
import type { Context, Observations } from '../reading/types.ts';
import type { Usage } from '../usage/usage.ts';
import type { Technique } from '../wording/techniques.ts';

/** A finding's message, with a lower tier than the rule's where the evidence is weaker. */
export type Hit = string | { message: string; tier?: Tier; address?: string };

export interface RuleContext extends Context {
  /** The whole file, for the few rules that ask what else it says. */
  file: { path: string; text: string; usage: Usage };
}

export type Check<Kind extends keyof Observations> = (
  observation: Observations[Kind],
  context: RuleContext,
) => Hit | undefined;

/** What a rule makes of a passage that the classifier takes for a technique. */
export interface Likeness {
  technique: Technique;
  /** The concrete things that the passage must name as well. The classifier's word alone is no finding. */
  signs: RegExp[];
  /** The message, or a check of what the classifier cannot know, such as whose host an address is. */
  finding: string | ((passage: string, context: RuleContext) => Hit | undefined);
}

export interface Rule extends RuleInfo {
  /** For prose. The first one that a sentence has gives the finding. */
  wordings?: Wording[];
  likeness?: Likeness;
  /** For code and settings. */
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

/** The check of a rule whose technique may be seen in code that was only searched as text. */
export function sketched(technique: Observations['sketch']['of'], message: string): Check<'sketch'> {
  return ({ of }) =>
    of === technique ? { message: `Code that was not analysed ${message}.`, tier: 'justify' } : undefined;
}
