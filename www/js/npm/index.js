// The npm package's main entry: the API, with no DOM. The solver loads at the first call.

import { createApi } from '../api.js';
import { Engine } from '../engine.js';
import { engines } from '../engines.js';

engines.solver = new Engine(async () => (await import('./solver-wasm.js')).load());

export default createApi();
