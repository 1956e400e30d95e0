/** Bounds the length of one transaction. */
const MOST_ITEMS = 64;

interface Waiter<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Lets simultaneous writes to one row share a commit, or reads of it a query. A name has one write in flight, so a busy caller
 * cannot fill the connection pool with waits for its own lock. `write` returns a result for each item.
 */
export function createBatcher<Item, Result>(write: (items: [Item, ...Item[]]) => Promise<Result[]>) {
  const queues = new Map<string, Waiter<Item, Result>[]>();

  async function drain(name: string, queue: Waiter<Item, Result>[]): Promise<void> {
    while (queue.length > 0) {
      const batch = queue.splice(0, MOST_ITEMS);
      try {
        const results = await write(batch.map(({ item }) => item) as [Item, ...Item[]]);
        for (const [index, waiter] of batch.entries()) waiter.resolve(results[index] as Result);
      } catch (error) {
        // Those behind would only wait for the same fault in turn.
        for (const waiter of [...batch, ...queue.splice(0)]) waiter.reject(error);
      }
    }
    queues.delete(name);
  }

  return (name: string, item: Item) =>
    new Promise<Result>((resolve, reject) => {
      let queue = queues.get(name);
      if (!queue) {
        queue = [];
        queues.set(name, queue);
        // Requests that arrive in this turn of the event loop join the first batch.
        setImmediate(drain, name, queue);
      }
      queue.push({ item, resolve, reject });
    });
}
