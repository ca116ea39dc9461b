// What the way in, script.js or site.js, has chosen for this page.

/** @typedef {import('./engine.js').Engine<TableWasm>} TableEngine */
/** @typedef {import('./engine.js').Engine<SolverWasm>} SolverEngine */

/** `table` is the one that the elements run on: play, until any of them needs the classroom. */
export const engines = /** @type {{ table: TableEngine, classroom: TableEngine, solver: SolverEngine }} */ ({});
