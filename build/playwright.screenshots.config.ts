import { join } from 'node:path'
import { defineConfig } from '@playwright/test'
import { root } from './paths.mjs'
import tests from './playwright.config.ts'

/** Apart from the tests' projects, so that no run of those rewrites the manual's pictures. */
export default defineConfig({
  ...tests,
  projects: [{ testDir: join(root, 'tests', 'screenshots'), use: tests.projects![0]!.use }],
})
