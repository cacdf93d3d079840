import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'
import vueParser from 'vue-eslint-parser'
import { oldBrowsers } from './build/eslint-old-browsers.mjs'
import { parser } from './build/eslint-parser.mjs'
import { root } from './build/paths.mjs'

const unusedVariables = { argsIgnorePattern: '^_', ignoreRestSiblings: true }
const pure = 'shared/ is pure: take the time, the seed or the data as an argument.'
const impureGlobals = Object.keys({ ...globals.browser, ...globals.node, Date, globalThis })

export default defineConfig(
  globalIgnores(['out/', 'release/', 'test-results/']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', unusedVariables],
    },
  },
  {
    files: ['{shared,electron,renderer,build}/**/*.{ts,mjs,cjs,vue}'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parser,
      parserOptions: { projectService: true, tsconfigRootDir: root, extraFileExtensions: ['.vue'] },
    },
    rules: {
      // The type checker knows each folder's globals.
      'no-undef': 'off',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['{shared,electron,renderer,build}/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['renderer/**/*.vue'],
    extends: [vue.configs['flat/recommended']],
    languageOptions: { parser: vueParser, parserOptions: { parser } },
    rules: {
      'vue/no-v-html': 'error',
      'vue/block-lang': ['error', { script: { lang: 'ts' } }],
      // An optional prop's type already says that it may be undefined.
      'vue/require-default-prop': 'off',
    },
  },
  {
    // ESLint's type checker takes an imported component for `any`. vue-tsc checks these uses.
    files: ['renderer/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unsafe-return': 'off',
    },
  },
  {
    files: ['tests/**/*.{ts,js,mjs,cjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['shared/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...impureGlobals.map((name) => ({ name, message: pure }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: pure }],
    },
  },
  oldBrowsers,
  prettier,
)
