import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'
import { OLDEST_BROWSERS } from './browsers.mjs'
import { aliases, out, root } from './paths.mjs'

const pages = join(root, 'renderer')
const surfaces = ['referee', 'screen', 'phone']

/** The host sends `x.gz` for `x` to a browser that takes it, which over plain HTTP brotli is not. */
const gzippedCopies: Plugin = {
  name: 'gzipped-copies',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(html|js|css|svg)$/.test(file))) {
      const file = join(dir, name)
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }))
    }
  },
}

export default defineConfig({
  root: pages,
  base: '/',
  appType: 'mpa',
  cacheDir: join(root, 'node_modules', '.vite'),
  plugins: [vue(), gzippedCopies],
  resolve: { alias: aliases },
  build: {
    outDir: join(out, 'renderer'),
    emptyOutDir: true,
    target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => `${browser}${version}`),
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    // The panel's script passes the default of 500 KB. A phone's load has a test of its own.
    chunkSizeWarningLimit: 700,
    license: { fileName: 'pages.licences.json' },
    rolldownOptions: {
      input: Object.fromEntries(surfaces.map((name) => [name, join(pages, name, 'index.html')])),
    },
  },
})
