import { REASONS } from '@census/core';
import { DEFAULT_RELEASE_AGE_DAYS, type Level, type Results, type Waiver } from '../policy.ts';
import { isStricter } from '../results.ts';
import type { Layer, ReleaseAgeRule, ResultRule } from './layer.ts';

/** A layer among those above it. Each function below says why it may not do something, or null if it may. */
export interface Standing {
  layer: Layer;
  above: Layer[];
  /** The results that the base policy and the layers above set. */
  floors: Results;
  projectTrusted: boolean;
}

/** An organisation's layers permit no exceptions unless they say so. */
const isCentral = (level: Level) => level === 'system' || level === 'server';

/** The layers above whose own rules are closed to exceptions. */
const closed = ({ above }: Standing) => above.filter(({ permitsWaivers }) => permitsWaivers !== true);

export function whyNotAllow({ layer, above, projectTrusted }: Standing): string | null {
  if (layer.tightensOnly) return "a chosen policy can only tighten the key's own";
  const refusing = above.find(({ level, permitsWaivers }) => !(permitsWaivers ?? !isCentral(level)));
  if (refusing) return `the ${refusing.level} policy does not permit waivers`;
  return layer.level === 'project' && !projectTrusted ? 'this project is not trusted' : null;
}

export function whyNotSet({ code, result }: ResultRule, standing: Standing): string | null {
  const floor = standing.floors[code];
  // With no result set, a match on a foreign host asks for review.
  const current = floor ?? (code === 'url_matched_by_host' ? 'review' : REASONS[code].result);
  if (!isStricter(current, result)) return null;
  if (floor !== undefined) return `a higher layer set it to ${floor}`;
  return whyNotLower(standing);
}

/** `above` is the age that a higher layer set. */
export function whyNotAge(
  { days }: ReleaseAgeRule,
  above: number | undefined,
  standing: Standing,
): string | null {
  if (days >= (above ?? DEFAULT_RELEASE_AGE_DAYS)) return null;
  return above === undefined ? whyNotLower(standing) : 'a higher layer set a longer minimum_release_age';
}

function whyNotLower(standing: Standing): string | null {
  const central = standing.above.find(({ level }) => isCentral(level));
  return (
    whyNotAllow(standing) ?? (central ? `no result can be lowered under a ${central.level} policy` : null)
  );
}

export function whyNotWaive({ code, advisory }: Waiver, standing: Standing): string | null {
  const refusal = whyNotAllow(standing);
  if (refusal) return refusal;
  if (code === 'known_malicious' && standing.layer.level === 'project')
    return 'a project cannot waive malware';
  if (code === 'known_malicious' && advisory === undefined)
    return 'a waiver of malware must name its advisory';
  const setter = closed(standing).find(({ results }) => results.some((rule) => rule.code === code));
  return setter ? `the ${setter.level} policy sets ${code} and does not say permit_waivers = true` : null;
}

/** Nothing is asked about what is private, so declaring it would slip past the rules above. */
export function whyNotDeclarePrivate(standing: Standing): string | null {
  const setter = closed(standing).find(({ results, deny }) => results.length + deny.length > 0);
  const conflict =
    setter && `the ${setter.level} policy has rules of its own and does not say permit_waivers = true`;
  return whyNotAllow(standing) ?? conflict ?? null;
}
