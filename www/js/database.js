// IndexedDB behind the Database trait, with the news of other tabs' changes.

import { openDB } from 'idb';

/** @typedef {import('idb').IDBPDatabase} Connection */
/** @typedef {import('idb').IDBPObjectStore<unknown, ['entries'], 'entries', 'readwrite'>} Entries */

const NAME = 'push-your-luck';
const ENTRIES = 'entries';

/**
 * IndexedDB itself is opened by the first request, so it is no part of the first load.
 * @param {boolean} ownsPage
 * @returns {Database}
 */
export function openDatabase(ownsPage) {
  /** @type {DatabaseEvent[]} */
  const events = [];
  /** @type {Promise<Connection> | undefined} */
  let connection;
  let wake = () => {};
  // Firefox asks the visitor, so on someone else's page that is not for us to do.
  let mayAskToPersist = ownsPage;
  const askToPersist = () => {
    if (mayAskToPersist) navigator.storage?.persist?.().catch(() => {});
    mayAskToPersist = false;
  };

  /** @param {...DatabaseEvent} news */
  const tell = (...news) => {
    events.push(...news);
    wake();
  };
  /** @param {StorageEvent} event */
  const onStorage = ({ key }) => {
    if (key === null || key.startsWith(`${NAME}:`)) tell({ LocalChanged: key ?? '' });
  };
  const disconnect = () => {
    connection?.then((open) => open.close()).catch(() => {});
    connection = undefined;
  };
  let channel = openChannel();
  channel?.addEventListener('message', ({ data }) => tell({ Changed: data }));
  addEventListener('storage', onStorage);

  /** @param {DatabaseRequest} request */
  const carryOut = async (request) => {
    connection ??= openDB(NAME, 1, {
      upgrade: (open) => open.createObjectStore(ENTRIES),
      blocking: disconnect,
      terminated: disconnect,
    });
    const open = await connection;
    if ('Write' in request) return { answer: 'Written', changed: await write(open, request.Write) };
    if ('Keys' in request) return { answer: { Keys: await open.getAllKeys(ENTRIES, startingWith(request.Keys)) } };
    const { store, done } = open.transaction(ENTRIES);
    if ('Entries' in request) {
      const range = startingWith(request.Entries);
      const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
      return { answer: { Entries: keys.map((key, index) => [key, texts[index]]) } };
    }
    const [texts] = await Promise.all([Promise.all(request.Read.map((key) => store.get(key))), done]);
    return { answer: { Texts: texts } };
  };
  /** @param {unknown} error */
  const fail = (error) => {
    // Safari drops the connections of a page in the background, so the next request starts afresh.
    disconnect();
    return { answer: error instanceof DOMException && error.name === 'VersionError' ? 'Newer' : 'Failed', changed: [] };
  };

  return {
    async send(ticket, request) {
      const { answer, changed = [] } = await carryOut(request).catch(fail);
      if (changed.length === 0) return tell({ Answer: [ticket, answer] });
      channel?.postMessage(changed);
      askToPersist();
      tell({ Answer: [ticket, answer] }, { Changed: changed });
    },
    askToPersist,
    nextEvent: () => events.shift(),
    listen: (listener) => (wake = listener),
    close() {
      wake = () => {};
      removeEventListener('storage', onStorage);
      channel?.close();
      channel = undefined;
      disconnect();
    },
  };
}

/** Some browsers refuse one where storage is denied. */
function openChannel() {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    return undefined;
  }
}

/** @param {string} prefix */
const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * @param {Connection} open
 * @param {DatabaseChange[]} changes
 * @returns {Promise<IDBValidKey[]>} The keys that changed.
 */
async function write(open, changes) {
  // Strict, since the copy in localStorage is removed as soon as this is done.
  const transaction = open.transaction(ENTRIES, 'readwrite', { durability: 'strict' });
  const applied = Promise.all(changes.map((change) => apply(transaction.store, change)));
  applied.catch(() => transaction.abort()).catch(() => {});
  const [changed] = await Promise.all([applied, transaction.done]);
  return changed.flat();
}

/**
 * @param {Entries} entries
 * @param {DatabaseChange} change
 * @returns {Promise<IDBValidKey[]>}
 */
async function apply(entries, change) {
  if ('Remove' in change) {
    const range = startingWith(change.Remove.prefix);
    const [keys] = await Promise.all([entries.getAllKeys(range), entries.delete(range)]);
    return keys;
  }
  const { key, old, text } = 'Add' in change ? { ...change.Add, old: undefined } : change.Replace;
  if ((await entries.get(key)) !== old) return [];
  return [await entries.put(text, key)];
}
