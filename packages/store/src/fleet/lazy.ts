import type { Driver } from '../sql/driver.ts';
import type { FleetStore } from './types.ts';

/** Every audit opens the store and none reads the fleet, so this code is loaded when it is first called. */
export function lazyFleetStore(driver: Driver): FleetStore {
  let loading: Promise<FleetStore> | undefined;
  const method =
    (name: string | symbol) =>
    async (...args: unknown[]) => {
      loading ??= import('./index.ts').then(({ createFleetStore }) => createFleetStore(driver));
      return Reflect.get(await loading, name)(...args);
    };
  return new Proxy({} as FleetStore, { get: (_, name) => (name === 'then' ? undefined : method(name)) });
}
