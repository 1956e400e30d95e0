import {
  type Fact,
  type PackageRef,
  packageSubject,
  type Row,
  repositorySubject,
  urlSubject,
} from '@census/core';
import { STARTER_ROWS } from '@census/resolve/starter';
import type { Store } from '@census/store';
import { storedRows } from '../stored-rows.ts';

/** A subject whose facts can be refreshed. */
export type Task = { subject: string } & (
  | { lane: 'packages'; ref: PackageRef; versions: string[]; hasRow: boolean }
  | { lane: 'repositories' }
  | { lane: 'urls'; url: string }
);

export type Lane = Task['lane'];
export type TaskOf<L extends Lane> = Extract<Task, { lane: L }>;

export interface Planning {
  store: Store;
  /** Tasks per lane. */
  budget: number;
  /** May its source be asked about it? */
  wanted(task: Task): boolean;
  /** The kind of fact whose age is the task's. */
  datedBy(task: Task): Fact['kind'];
}

/** The oldest tasks of one lane. Only those within the budget are held, so a large store costs little memory. */
class Queue<T extends Task = Task> {
  /** All that were offered. */
  total = 0;
  #held = new Map<string, { task: T; seenAt: number }>();

  constructor(private readonly budget: number) {}

  offer(task: T, seenAt: number): void {
    this.total++;
    this.#held.set(task.subject, { task, seenAt });
    if (this.#held.size > 2 * this.budget) this.#trim();
  }

  /** Another row may list the same package at another version. */
  offerAgain(task: T): void {
    const held: Task | undefined = this.#held.get(task.subject)?.task;
    if (held?.lane !== 'packages' || task.lane !== 'packages') return;
    held.versions.push(...task.versions);
    held.hasRow ||= task.hasRow;
  }

  /** First those never seen, then the oldest. */
  tasks(): T[] {
    this.#trim();
    return [...this.#held.values()].map(({ task }) => task);
  }

  #trim(): void {
    this.#held = new Map([...this.#held].sort(([, a], [, b]) => a.seenAt - b.seenAt).slice(0, this.budget));
  }
}

interface Dated {
  task: Task;
  seenAt: number | undefined;
}

export type Plan = { [L in Lane]: Queue<TaskOf<L>> };

/** Queues the subjects of all rows that are not deleted, each once, and the starter list's URLs that are in use. */
export async function planEvidence({ store, budget, wanted, datedBy }: Planning): Promise<Plan> {
  const plan: Plan = {
    packages: new Queue(budget),
    repositories: new Queue(budget),
    urls: new Queue(budget),
  };
  const met = new Set<string>();

  function offer({ task, seenAt = 0 }: Dated): void {
    const queue: Queue = plan[task.lane];
    if (met.has(task.subject)) queue.offerAgain(task);
    else queue.offer(task, seenAt);
    met.add(task.subject);
  }

  async function datedTasks(rows: Row[]): Promise<Dated[]> {
    const tasks = rows.flatMap(tasksOf).filter(wanted);
    const { facts } = await store.read({ subjects: tasks.map(({ subject }) => subject) });
    const newest = new Map(
      facts.sort((a, b) => a.seenAt - b.seenAt).map((fact) => [`${fact.kind} ${fact.subject}`, fact.seenAt]),
    );
    return tasks.map((task) => ({ task, seenAt: newest.get(`${datedBy(task)} ${task.subject}`) }));
  }

  for await (const rows of storedRows(store)) for (const dated of await datedTasks(rows)) offer(dated);
  // An audit that meets a starter's package gives it a stored row; of a starter's URL it leaves only the probe.
  for (const dated of await datedTasks(STARTER_ROWS)) {
    if (dated.task.lane === 'urls' && dated.seenAt !== undefined) offer(dated);
  }
  return plan;
}

function tasksOf(row: Row): Task[] {
  if (row.status === 'deleted') return [];
  const tasks: Task[] = [];
  for (const { kind, name, version } of row.packages) {
    if (kind !== 'npm' && kind !== 'pypi') continue;
    const ref: PackageRef = { kind, name };
    const versions = version ? [version] : [];
    tasks.push({
      lane: 'packages',
      subject: packageSubject(ref),
      ref,
      versions,
      hasRow: row.origin === 'package',
    });
  }
  for (const { url } of row.remotes) {
    // A template is not an address until a user fills it in.
    if (!/[{}]/.test(url) && URL.canParse(url)) tasks.push({ lane: 'urls', subject: urlSubject(url), url });
  }
  const repository = repositorySubject(row.repository?.url);
  if (repository) tasks.push({ lane: 'repositories', subject: repository });
  return tasks;
}
