import { join } from 'node:path'
import { defineConfig, type EnvironmentOptions } from 'vite'
import { aliases, out, root } from './paths.mjs'

/** These start often and for one job, so each `import()` in them is a file, read only if needed. */
const SPLIT = ['cli', 'worker']

/** Each entry is built alone, so that none shares a chunk: a sandboxed preload cannot load one. */
export function bundle(name: string, entry: string, outDir = out): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron', 'better-sqlite3'] },
    build: {
      outDir,
      emptyOutDir: false,
      // The oldest Electron that the smoke tests run on embeds Node 18.
      target: 'node18',
      minify: false,
      license: { fileName: `${name}.licences.json` },
      rolldownOptions: {
        input: join(root, entry),
        // Importing one name from a feature's index must not bring in all that the feature uses.
        treeshake: {
          moduleSideEffects: (id, external) => !external && id.includes('node_modules'),
        },
        output: {
          format: 'cjs',
          entryFileNames: `${name}.cjs`,
          chunkFileNames: `${name}.[name]-[hash].cjs`,
          codeSplitting: SPLIT.includes(name),
        },
      },
    },
  }
}

const environments = {
  main: bundle('main', 'electron/main.ts'),
  cli: bundle('cli', 'electron/cli.ts'),
  worker: bundle('worker', 'electron/worker.ts'),
  backupWorker: bundle('backup-worker', 'electron/backup-worker.ts'),
  preload: bundle('preload', 'electron/desktop/preload.ts'),
}

export default defineConfig({
  root,
  publicDir: false,
  resolve: { alias: aliases },
  // Keeps ws from looking for its optional native add-ons.
  define: {
    'process.env.WS_NO_BUFFER_UTIL': 'true',
    'process.env.WS_NO_UTF_8_VALIDATE': 'true',
  },
  environments,
  builder: {
    async buildApp(builder): Promise<void> {
      for (const environment of Object.values(builder.environments)) {
        if (environment.name in environments) await builder.build(environment)
      }
    },
  },
})
