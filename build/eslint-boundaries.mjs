import { builtinModules } from 'node:module'
import globals from 'globals'

/** @typedef {{ regex: string, message: string }} Ban */

/**
 * @param {string} name
 * @param {string} message
 * @returns {Ban}
 */
function folder(name, message) {
  return { regex: `^(@|(\\./)?(\\.\\./)+)${name}(/|$)`, message }
}

const rendererFolder = folder('renderer', 'Only renderer/ imports renderer/. Move it to shared/.')
const electronFolder = folder('electron', 'Only electron/ imports electron/. Move it to shared/.')
const electron = {
  regex: '^electron(/|$)',
  message: 'Only electron/main.ts and electron/desktop/ import Electron: the host runs without it.',
}
const sqlite = {
  regex: '^better-sqlite3(/|$)',
  message: 'Only electron/store/ opens SQLite.',
}
const node = {
  regex: `^(node:|(${builtinModules.join('|')}|ws|sirv)$)`,
  message: 'Only electron/ runs on Node.',
}
const vue = {
  regex: '^(vue|pinia|reka-ui|@vue(?!/reactivity)|@lucide)(/|$)',
  message: 'Only renderer/ draws pages.',
}

const tooHeavyForPhones = {
  regex: '^(zod|reka-ui|@fontsource-variable|@shared/games)(/|$)|/link/room$',
  message: 'A phone loads no zod, reka-ui, web font or game rules. Put what it needs in its view.',
  allowTypeImports: true,
}

const pure = 'shared/ is pure: take the time, the seed or the data as an argument.'
const impureGlobals = Object.keys({ ...globals.browser, ...globals.node, Date, globalThis })

/**
 * @param {string[]} files
 * @param {Ban[]} bans
 * @returns {import('eslint').Linter.Config}
 */
function forbid(files, bans) {
  // no-restricted-imports sees neither import() nor import types.
  const dynamicImports = bans.map(({ regex, message }) => ({
    selector: `:matches(ImportExpression, TSImportType)[source.value=/${regex.replaceAll('/', '\\x2F')}/]`,
    message,
  }))
  return {
    files,
    rules: {
      'no-restricted-imports': ['error', { patterns: bans }],
      'no-restricted-syntax': ['error', ...dynamicImports],
    },
  }
}

/**
 * Imports point inward. Where two entries match a file, the later one wins.
 * @type {import('eslint').Linter.Config[]}
 */
export const boundaries = [
  forbid(['renderer/**/*.{ts,vue}'], [electronFolder, electron, sqlite, node]),
  {
    files: ['renderer/**/phone/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns: [tooHeavyForPhones] }],
    },
  },
  forbid(['electron/**/*.ts'], [rendererFolder, vue, electron, sqlite]),
  forbid(['electron/main.ts', 'electron/desktop/**/*.ts'], [rendererFolder, vue, sqlite]),
  forbid(['electron/store/**/*.ts'], [rendererFolder, vue, electron]),
  forbid(['shared/**/*.ts'], [rendererFolder, electronFolder, vue, electron, sqlite, node]),
  {
    files: ['shared/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...impureGlobals.map((name) => ({ name, message: pure }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: pure }],
    },
  },
]
