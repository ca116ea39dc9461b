// Defines the element and the one global.

import { createApi } from './api.js';
import { openDatabase } from './database.js';
import { defineElement } from './element.js';
import { Engine } from './engine.js';
import { engines } from './engines.js';
import { readDocument, readFiles } from './read-files.js';
import { SolverLine } from './solver.js';
import { parseTemplates } from './trusted.js';

/** @param {Loaders} loaders */
export function publish(loaders) {
  engines.solver = new Engine(loaders.solver);
  window.PushYourLuck = createApi();
  publishElement(loaders);
}

/** @param {Omit<Loaders, 'solver'>} loaders */
export function publishElement(loaders) {
  engines.classroom = new Engine(loaders.classroom, tableImports);
  engines.table = loaders.play ? new Engine(loaders.play, tableImports) : engines.classroom;
  defineElement();
}

/** @param {AbortSignal} crash A table that has crashed can no longer close its own worker. */
function tableImports(crash) {
  return {
    openDatabase,
    openSolver: (/** @type {Listener} */ listener) => new SolverLine(listener, crash),
    parseTemplates,
    readDocument,
    readFiles,
  };
}
