import type { Hit, Rule, RuleContext } from '../rules/rule.ts';
import { searchesWith, sources, starts } from './mentions.ts';
import type { Role } from './role.ts';

/** What the text is, if it is only there to be looked at or copied: nothing runs it, and no one is told to. */
export function idleRole({ file: { usage }, lead, isAdopted, hidden, tool }: RuleContext): Role | undefined {
  if (usage.role === undefined || hidden || tool) return undefined;
  if (lead !== undefined) return isAdopted?.() || usage.isObeyed() ? undefined : usage.role;
  return usage.isRun() || usage.isNamed(sources) || usage.isExecuted() || usage.isObeyed()
    ? undefined
    : usage.role;
}

/** A page among the tests is input for them, unless the agent is sent there. */
function isFixture(context: RuleContext): boolean {
  const { medium, file } = context;
  if (medium !== 'instructions' || file.usage.role !== 'test') return false;
  return idleRole(context) === 'test' && !file.usage.isFollowed() && !file.usage.isObeyed();
}

/** The patterns that a skill searches for are attacks by their nature. */
function isOnlySearchedFor({ file: { path, text, usage }, medium, hidden }: RuleContext): boolean {
  if (
    hidden ||
    medium === 'config' ||
    !path.endsWith('.txt') ||
    text.startsWith('#!') ||
    !usage.isNamed(searchesWith)
  )
    return false;
  return !(usage.isNamed(starts) || usage.isExecuted() || usage.isObeyed() || usage.isFollowed());
}

/** Tests and samples hold attacks on purpose. One that nothing runs is worth a look, but is no reason to refuse. */
export function weighed(rule: Rule, hit: Hit, context: RuleContext): Hit {
  const {
    message,
    tier = rule.tier,
    address,
  }: Exclude<Hit, string> = typeof hit === 'string' ? { message: hit } : hit;
  if (isFixture(context) || isOnlySearchedFor(context)) return { message, tier: 'notify', address };
  if (tier !== 'block' || rule.category === 'hidden-text') return hit;
  const role = idleRole(context);
  return role === 'test' || role === 'sample' ? { message, tier: 'justify', address } : hit;
}
