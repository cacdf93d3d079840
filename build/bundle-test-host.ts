import type { FullConfig } from '@playwright/test'
import { runVite } from './compile.mjs'

/** A host that the browser tests start in their own process, ten times quicker than `serve`. */
export default async function bundleTestHost({ filteredProjects }: FullConfig): Promise<void> {
  if (!filteredProjects.some(({ name }) => name === 'browser')) return
  if (!(await runVite('script', '--mode', 'tests/e2e/scenes/host.ts'))) {
    throw new Error('The tests’ host did not build: see the errors above.')
  }
}
