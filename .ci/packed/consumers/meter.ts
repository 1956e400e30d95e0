import { type ApiKey, createKey, createMemoryMeterStore, type MeterStore } from '@census/meter';

const store: MeterStore = createMemoryMeterStore();
export const key: ApiKey = (await createKey(store, { credits: 1, now: Date.now() })).key;
