// A browser's IndexedDB, and a long history to put in it.

import { fixture } from './keeping.js';

/** The keys of one object store. It is empty if the game has not made that database yet. */
export const databaseKeys = (page, name = 'push-your-luck', store = 'entries') =>
  page.evaluate(async ([name, store]) => {
    if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const keys = await done(database.transaction(store).objectStore(store).getAllKeys());
    database.close();
    return keys;
  }, [name, store]);

/** The kinds of key in localStorage, such as `game`, without repeats. */
export const localKinds = (page) =>
  page.evaluate(() => [...new Set(Object.keys(localStorage).map((key) => key.split(':')[1]))].sort());

/** Ann's file, with her two sample games repeated until there are `count`. */
export function longProfile(count) {
  const { profile, games } = JSON.parse(fixture('profile.json', 'v2'));
  const game = (_, index) => ({ ...games[index % 2], id: index.toString(16).padStart(16, '0'), endedAt: 1.7e12 + index });
  return JSON.stringify({ version: 2, profile: { ...profile, earlier: [] }, games: Array.from({ length: count }, game) });
}
