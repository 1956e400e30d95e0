export { createPolicies, type OfferedPolicy, offerPolicy, type Policies } from './offered.ts';
