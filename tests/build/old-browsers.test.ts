import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ESLint } from 'eslint'
import ts from 'typescript'
import tsEslint from 'typescript-eslint'
import { expect, test } from 'vitest'
import { OLDEST_BROWSERS } from '../../build/browsers.mjs'
import { oldBrowsers } from '../../build/eslint-old-browsers.mjs'
import { root } from '../../build/paths.mjs'
import { tempFolder } from '../electron/data-folder'
import { builtStyles } from './built-styles'
import { tooNewIn } from './css-support'

/** A browser that drops these only looks a little plainer. */
const REFINEMENTS = ['text-wrap', 'scrollbar-width']

test('the built style sheets need nothing that Chromium 108 lacks', () => {
  const faults = builtStyles().flatMap(({ name, css }) =>
    tooNewIn(css)
      .filter((feature) => !REFINEMENTS.includes(feature))
      .map((feature) => `${name}: ${feature}`),
  )
  expect(faults).toEqual([])
})

test.each([
  ['a { color: color-mix(in srgb, var(--a) 40%, red) }', ['color-mix()']],
  ['a { --tint: oklch(0.5 0.1 20); color: rgb(from red r g 0) }', ['oklch()', 'from']],
  ['a { height: 2lh; width: calc(sin(1) * 1px) }', ['lh', 'sin()']],
  ['a { grid-template-rows: subgrid }', ['grid-template-rows: subgrid']],
  ['a { field-sizing: content; mask-image: none }', ['field-sizing', 'mask-image']],
  ['a:user-invalid, :nth-child(2 of a) { b { top: 0 } }', [':user-invalid', 'of', 'nesting']],
  ['@starting-style {} @media (scripting) {}', ['@starting-style', '@media (scripting)']],
  ['a { background: conic-gradient(from 3deg, red, blue) }', []],
  ['a:has(b) { height: 5cqh; -webkit-mask-image: none; mask-image: none }', []],
])('in %s, what is too new is %j', (css, found) => {
  expect(tooNewIn(css)).toEqual(found)
})

test('ESLint names each built-in that Chromium 108 lacks and core-js does not supply', async () => {
  const tooNew = {
    'Object.groupBy': 'Object.groupBy([], String)',
    'Set.union': 'new Set().union(new Set())',
    'Iterator.toArray': 'new Map().keys().toArray()',
    'TypedArray.toSorted': 'new Float32Array().toSorted()',
    'URL.canParse': "URL.canParse('')",
    'AbortSignal.any': 'AbortSignal.any([])',
    'HTMLElement.showPopover': "document.querySelector('p')?.showPopover()",
    'Document.startViewTransition': 'document.startViewTransition()',
    ToggleEvent: "new ToggleEvent('toggle')",
  }
  const fine = ['[1].toSorted().with(0, 2).findLast(Boolean)', '({ union: 1 }).union']
  const code = [...Object.values(tooNew), ...fine].join(';\n')

  const cwd = tempFolder()
  const file = join(cwd, 'renderer/page.ts')
  mkdirSync(dirname(file))
  writeFileSync(file, code)
  const programs = [
    ts.createProgram([file], { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [] }),
  ]
  const languageOptions = { parser: tsEslint.parser, parserOptions: { programs } }
  const overrideConfig = { ...oldBrowsers, languageOptions }
  const [{ messages }] = await new ESLint({
    cwd,
    overrideConfigFile: true,
    overrideConfig,
  }).lintFiles(file)
  const named = messages.map(({ message }) => /has no (\S+)\. /.exec(message)?.[1] ?? message)
  expect(named).toEqual(Object.keys(tooNew))
})

test.each(['referee', 'screen', 'phone'])(
  'the %s page names the browsers it is built for',
  (page) => {
    const { chrome, safari, firefox } = OLDEST_BROWSERS
    expect(readFileSync(join(root, 'renderer', page, 'index.html'), 'utf8')).toContain(
      `Chrome ${chrome}, Safari ${safari}, Firefox ${firefox} or later`,
    )
  },
)
