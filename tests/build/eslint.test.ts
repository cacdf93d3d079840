import { basename, join } from 'node:path'
import { ESLint } from 'eslint'
import ts from 'typescript-eslint'
import { expect, test } from 'vitest'
import { root } from '../../build/paths.mjs'
import { runTool, tinyProject } from './tiny-project'

// These files are not on disk, so they belong to no TypeScript project.
const eslint = new ESLint({ cwd: root, overrideConfig: ts.configs.disableTypeChecked })

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath })
  return messages.map(({ ruleId, message }) => ruleId ?? message)
}

test.each([
  ['export const a = Date.now()', 'no-restricted-globals'],
  ['export const a = new Date()', 'no-restricted-globals'],
  ['export const a = performance.now()', 'no-restricted-globals'],
  ['export const a = globalThis.Math', 'no-restricted-globals'],
  ['export const a = document.title', 'no-restricted-globals'],
  ['export const a = process.env', 'no-restricted-globals'],
  ['setTimeout(() => {})', 'no-restricted-globals'],
  ['export const a = Math.random()', 'no-restricted-properties'],
  ['export const { random } = Math', 'no-restricted-properties'],
  ['export const a: any = 1', '@typescript-eslint/no-explicit-any'],
  ['export function a() {}', '@typescript-eslint/explicit-function-return-type'],
])('shared/ may not say: %s', async (code, rule) => {
  expect(await brokenRules('shared/engine/a.ts', code)).toEqual([rule])
})

test('a template may not render text as markup', async () => {
  const code = `<template><p v-html="'<b>'" /></template>`
  expect(await brokenRules('renderer/ui/SomeCard.vue', code)).toEqual(['vue/no-v-html'])
})

test('a test needs no types', async () => {
  expect(await brokenRules('tests/a.test.ts', 'export function a() {}')).toEqual([])
})

test('a floating promise is caught on its line, and no file costs a program of its own', async () => {
  const floating = "import { save } from '@shared/save'\nsave()\n"
  const component = (generic) => `<script setup lang="ts"${generic}>\n${floating}</script>\n`
  const project = { extends: '../tsconfig.json', include: ['**/*.ts', '**/*.vue'] }
  const folder = tinyProject({
    'shared/tsconfig.json': JSON.stringify(project),
    'renderer/tsconfig.json': JSON.stringify(project),
    'shared/save.ts': 'export async function save(): Promise<void> {}',
    'shared/unused-by-pages.ts': floating,
    'renderer/page.ts': floating,
    'renderer/PlainCard.vue': component(''),
    'renderer/AnyCard.vue': component(' generic="Item"'),
    'renderer/TextCard.vue': component(' generic="Item extends string"'),
  })
  const args = ['-c', join(root, 'eslint.config.js'), '--format=json', '.']
  const env = { DEBUG: 'typescript-eslint:*:useProvidedPrograms' }
  const { stdout, stderr } = await runTool('eslint/bin/eslint.js', args, folder, env)
  const caught = JSON.parse(stdout).flatMap(({ filePath, messages }) =>
    messages
      .filter(({ ruleId }) => ruleId === '@typescript-eslint/no-floating-promises')
      .map(({ line }) => `${basename(filePath)}:${line}`),
  )
  expect(caught.toSorted()).toEqual([
    'AnyCard.vue:3',
    'PlainCard.vue:3',
    'TextCard.vue:3',
    'page.ts:2',
    'unused-by-pages.ts:2',
  ])
  expect(stderr.match(/from provided program/g)).toHaveLength(6)
})
