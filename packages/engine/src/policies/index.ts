export { createDeniedLaunches } from './denied-names.ts';
export { createPolicies, type OfferedPolicy, offerPolicy, type Policies } from './offered.ts';
