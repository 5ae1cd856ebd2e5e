// The little that the page needs of IndexedDB.

/** The database of some Safaris never opens. */
const PATIENCE_MS = 3000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @template T
 * @param {Promise<T>} reading
 * @returns {Promise<T | null>} Null if it fails, or is too long in coming for the page to wait.
 */
export const ifReadInTime = (reading) =>
  Promise.race([reading.catch(() => null), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null))]);

/**
 * @param {string} name Of a database with one store.
 * @param {string} storeName
 * @param {string} keyPath
 * @returns {(mode: IDBTransactionMode) => Promise<IDBObjectStore>} Gives the store, in a new transaction.
 */
export function storeOpener(name, storeName, keyPath) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;

  async function connect() {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore(storeName, { keyPath });
    const database = await resultOf(request);
    database.onversionchange = () => database.close();
    return database;
  }

  /** @param {IDBTransactionMode} mode */
  async function open(mode) {
    connection ??= connect();
    try {
      return (await connection).transaction(storeName, mode, { durability: "strict" }).objectStore(storeName);
    } catch (error) {
      connection = undefined;
      throw error;
    }
  }

  // Safari drops the connection of a page that has slept.
  return (mode) => open(mode).catch(() => open(mode));
}
