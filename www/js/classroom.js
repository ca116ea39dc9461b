// The bindings of the wasm that has the pages for classes, with the imports that only it needs.

import makeBindings from 'bindings:classroom';
import { defineCodeField } from './code-field.js';
import { course } from './course.js';
import { runUntrusted } from './sandbox.js';

defineCodeField();

/** @type {Build['bindings']} */
export const bindings = (glue) => makeBindings({ glue, course, runUntrusted });
