import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { out, root } from '../../../build/paths.mjs'

const PAGES = join(out, 'renderer')

/** A built page's modules as one script, which can be run afresh in any number of windows. */
async function scriptOf(name) {
  const [, entry] = /<script [^>]*src="([^"]+)"/.exec(readFileSync(join(PAGES, name, 'index.html')))
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'import.meta.url': 'location.href', 'import.meta.resolve': 'undefined' },
    build: {
      write: false,
      minify: false,
      target: 'esnext',
      lib: { entry: join(PAGES, entry), formats: ['iife'], name },
      rolldownOptions: { treeshake: false },
    },
  })
  return output[0].code
}

export default async function setUp(project) {
  execFileSync(process.execPath, [join(root, 'build', 'build.mjs')], { stdio: 'inherit' })
  const scripts = {}
  for (const name of ['referee', 'screen', 'phone']) scripts[name] = await scriptOf(name)
  project.provide('scripts', scripts)
}
