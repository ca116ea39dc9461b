// The main entry for Node.js, where an import can wait, so that every call works at once.

import PushYourLuck from './index.js';

await PushYourLuck.ready;

export default PushYourLuck;
