import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { out } from '../../build/paths.mjs'

export function builtStyles() {
  const assets = join(out, 'renderer/assets')
  const names = readdirSync(assets).filter((name) => name.endsWith('.css'))
  expect(names.length).toBeGreaterThan(3)
  return names.map((name) => ({ name, css: readFileSync(join(assets, name), 'utf8') }))
}
