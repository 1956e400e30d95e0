import type { AuditReport } from '@census/core';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export function createMetrics() {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  const counter = (name: string, help: string, ...labelNames: string[]) =>
    new Counter({ name, help, labelNames, registers });

  const requests = counter('census_http_requests_total', 'Requests answered.', 'method', 'route', 'status');
  const decisions = counter('census_audit_decisions_total', 'Entries audited.', 'decision');
  const credits = counter('census_credits_charged_total', 'Credits charged.');
  const jobs = counter('census_job_runs_total', 'Background jobs run by this replica.', 'job', 'outcome');
  const duration = new Histogram({
    name: 'census_http_request_duration_seconds',
    help: 'Time until the answer began.',
    labelNames: ['route'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers,
  });
  const lastSuccess = new Gauge({
    name: 'census_job_last_success_timestamp_seconds',
    help: 'When this replica last finished the job.',
    labelNames: ['job'],
    registers,
  });

  return {
    registry,
    request(labels: { method: string; route: string; status: number }, seconds: number): void {
      requests.inc(labels);
      duration.observe({ route: labels.route }, seconds);
    },
    audit({ summary, meter }: AuditReport): void {
      for (const decision of ['pass', 'review', 'block', 'unknown'] as const) {
        if (summary[decision] > 0) decisions.inc({ decision }, summary[decision]);
      }
      if (typeof meter.charged === 'number') credits.inc(meter.charged);
    },
    job(job: string, outcome: 'ok' | 'failed'): void {
      jobs.inc({ job, outcome });
      if (outcome === 'ok') lastSuccess.setToCurrentTime({ job });
    },
  };
}
