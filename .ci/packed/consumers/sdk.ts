import { type AuditReport, type CensusClient, createClient } from '@census/sdk';

const census: CensusClient = createClient({ url: 'https://census.example', privateScopes: ['@acme'] });
export const report: AuditReport = await census.audit('{}');
