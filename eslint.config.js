import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['.tools', 'dist', 'target', 'test-results'] },
  js.configs.recommended,
  // tsc checks the names here, and knows those that the build defines.
  { files: ['www/**/*.js'], rules: { 'no-undef': 'off' } },
  { files: ['xtask/**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['tests/**/*.js', '*.config.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, PushYourLuck: 'readonly' } },
  },
];
