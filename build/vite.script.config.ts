import { basename } from 'node:path'
import { defineConfig } from 'vite'
import { scriptOut } from './paths.mjs'
import main, { bundle } from './vite.main.config.ts'

/** The mode is the script's entry. It is bundled as the app is, so that it runs the code that ships. */
export default defineConfig(({ mode: entry }) => {
  const name = basename(entry, '.ts')
  return {
    ...main,
    mode: 'production',
    envDir: false,
    environments: { script: bundle(name, entry, scriptOut(name)) },
    builder: {
      async buildApp(builder): Promise<void> {
        await builder.build(builder.environments.script!)
      },
    },
  }
})
