// The solver's TableCache, in a database of its own. Any failure only means solving again.

import { openDB } from 'idb';

const TABLES = 'tables';
const MOST_TABLES = 8;
/** A table that is solved sooner than this is not worth its room. */
const SLOW_MS = 200;

/** @returns {TableCache} */
export function openTableCache() {
  /** @type {{ key: string, since: number, table?: Float32Array } | undefined} */
  let wanted;
  return {
    lookUp(key) {
      const lookUp = { key, since: performance.now(), table: undefined };
      wanted = lookUp;
      useDatabase(async (database) => (lookUp.table = (await database.get(TABLES, inThisBuild(key)))?.table));
    },
    takeFound(key) {
      if (wanted?.key !== key || !wanted.table) return undefined;
      const { table } = wanted;
      wanted.table = undefined;
      return table;
    },
    save(key, view) {
      if (wanted?.key !== key || performance.now() - wanted.since < SLOW_MS) return;
      // The view is into the wasm's memory.
      const table = view.slice();
      useDatabase(async (database) => {
        await database.put(TABLES, { table, savedAt: Date.now() }, inThisBuild(key));
        const oldestFirst = await database.getAllKeysFromIndex(TABLES, 'savedAt');
        for (const old of oldestFirst.slice(0, -MOST_TABLES)) await database.delete(TABLES, old);
      });
    },
  };
}

/**
 * Another build may lay its tables out differently, or have corrected them.
 * @param {string} key
 */
const inThisBuild = (key) => `${VERSION} ${key}`;

/** @param {(database: import('idb').IDBPDatabase) => Promise<unknown>} use */
async function useDatabase(use) {
  let database;
  try {
    database = await openDB('push-your-luck-tables', 1, {
      upgrade: (open) => open.createObjectStore(TABLES).createIndex('savedAt', 'savedAt'),
    });
    await use(database);
  } catch {
    // Denied or full.
  } finally {
    database?.close();
  }
}
