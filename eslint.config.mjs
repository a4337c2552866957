import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { arraysOnly } from './tools/lint/arrays-only.mjs';
import { coreRules, gameRules } from './tools/lint/game-rules.mjs';

export default defineConfig(
  globalIgnores([
    '**/dist/',
    'extensions/glide-ui/assets/core/',
    '{build,library,local,native,profiles,temp}/',
  ]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      // Spread is not always safe in Creator's build.
      'prefer-spread': 'off',
      'max-lines': ['error', 400],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,mts}'],
    ignores: ['test/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['canvas/leaderboard/starter.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['core/**/*.ts', 'extensions/glide-ui/assets/**/*.ts', 'assets/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { glide: { rules: { 'arrays-only': arraysOnly } } },
    rules: gameRules,
  },
  { files: ['core/**/*.ts'], rules: coreRules },
);
