/**
 * `!` marks what ships. `knip --production` reads that alone, so it finds a source file that only
 * tests use.
 * @type {import('knip').KnipConfig}
 */
export default {
  entry: [
    'electron/{main,cli,worker,backup-worker,desktop/preload}.ts!',
    'renderer/{referee,screen,phone}/main.ts!',
    'build/*.config.ts',
    'tests/**/*.{test,spec}.ts',
    // These are run or loaded by their paths.
    'build/{dependency-cruiser.mjs,electron-probe.cjs,no-skips.ts,node-folder.mjs}',
    'tests/bench/{bench.ts,floor-server.mjs,heap-probe.cjs,storm-phones.mjs}',
    'tests/e2e/{desktop/fake-screen.cjs,scenes/host.ts}',
    'tests/faults/kills/kills.ts',
  ],
  project: ['{shared,electron,renderer}/**/*.{ts,vue,css}!', '{build,tests}/**/*.{ts,mjs,cjs,vue}'],
  // knip reports only the kinds of file that it can read. Ours import nothing.
  compilers: { css: () => '' },
  // The system's programs, which no package holds.
  ignoreBinaries: ['Xvfb', 'openbox', 'prlimit'],
  treatConfigHintsAsErrors: true,
}
