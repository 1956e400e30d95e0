import type { FleetPage } from '@census/core/fleet';
import { sortUses } from './selection.ts';

const LARGEST_PAGE = 1000;

/** Every page of an answer as one. */
export async function allPages(
  ask: (page: { limit: number; after?: string }) => Promise<FleetPage>,
): Promise<FleetPage> {
  const pages = [await ask({ limit: LARGEST_PAGE })];
  for (let after = pages[0]?.next; after; after = pages.at(-1)?.next)
    pages.push(await ask({ limit: LARGEST_PAGE, after }));
  return { ...(pages.at(-1) as FleetPage), uses: sortUses(pages.flatMap(({ uses }) => uses)) };
}
