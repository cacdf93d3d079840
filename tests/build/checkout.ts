import { execFileSync, spawn } from 'node:child_process'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { onTestFinished } from 'vitest'
import { findProgram } from '../../build/find-program.mjs'
import { root } from '../../build/paths.mjs'

export const windows = process.platform === 'win32'

export const standInCli = `
import { createServer } from 'node:http'
const args = process.argv.slice(2)
const about = { edition: 'first', args, pid: process.pid }
if (args[0] === 'serve') {
  process.on('SIGTERM', () => process.exit(42))
  const server = createServer((request, response) => {
    response.end(JSON.stringify({ ...about, host: request.headers.host }))
  })
  server.on('upgrade', (request, socket) => {
    socket.end('HTTP/1.1 418 ' + request.headers.host + '\\r\\n\\r\\n')
  })
  server.listen(Number(args[args.lastIndexOf('--port') + 1]) || 0, '127.0.0.1', () => {
    const origin = process.env.CLOSE_CALL_DEV_ORIGIN ?? 'http://127.0.0.1:' + server.address().port
    console.log('referee ' + origin + '/referee/#token')
    console.log('screen ' + origin + '/screen/#token')
  })
} else {
  console.log(JSON.stringify(about))
  process.exitCode = args[0] === 'refuse' ? 3 : 0
}
`

const installed = (path) => JSON.stringify(pathToFileURL(join(root, 'node_modules', path)).href)

// Local packages let a real `npm ci` run offline. All but Electron lead to the real thing.
const packages = {
  vite: {
    'index.mjs': `export * from ${installed('vite/dist/node/index.js')}`,
    'bin/vite.js': `import(${installed('vite/bin/vite.js')})`,
  },
  '@vitejs/plugin-vue': {
    'index.mjs': `export { default } from ${installed('@vitejs/plugin-vue/dist/index.mjs')}`,
  },
  '@playwright/test': {
    'index.mjs': `export * from ${installed('@playwright/test/index.mjs')}`,
  },
  electron: {
    'index.js': 'module.exports = process.env.STAND_IN_ELECTRON',
    'install.js': `if (!process.env.STAND_IN_ELECTRON) {
      console.error('TypeError: fetch failed\\n    at download')
      process.exit(1)
    }`,
  },
}

const inherited = /^(npm_|vitest|electron_|playwright_|(ci|path|browser|node_env)$)|display$/i

export function isAlive(pid) {
  try {
    process.kill(pid, 0)
    // Where nothing reaps orphans, a dead process stays listed as a zombie.
    return (
      process.platform !== 'linux' || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))
    )
  } catch {
    return false
  }
}

/** The real build scripts around a tiny app, never installed or built, in a path with a space. */
export function freshCheckout(scripts = {}) {
  const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'close call ')))
  const folder = join(home, 'checkout')
  const tools = join(home, 'tools')
  const running = []
  onTestFinished(async () => {
    for (const { child } of running) child.kill('SIGKILL')
    await Promise.all(running.map(({ ended }) => ended))
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  })

  const path = (name) => join(folder, name)
  function write(name, text) {
    fs.mkdirSync(dirname(path(name)), { recursive: true })
    fs.writeFileSync(path(name), text)
  }

  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))),
    PATH: [tools, dirname(process.execPath), process.env.PATH].join(delimiter),
    XDG_CACHE_HOME: join(home, 'cache'),
    BROWSER: 'no-such-browser',
    npm_config_offline: 'true',
    npm_config_cache: join(home, 'npm-cache'),
  }

  function start(args, extraEnv = {}) {
    const child = spawn(process.execPath, args, { cwd: folder, env: { ...env, ...extraEnv } })
    const run = { child, stdout: '', stderr: '', ended: undefined }
    child.stdout.on('data', (chunk) => (run.stdout += chunk))
    child.stderr.on('data', (chunk) => (run.stderr += chunk))
    run.ended = new Promise((resolve) => {
      child.on('close', (code, signal) => {
        resolve({ code, signal, stdout: run.stdout, stderr: run.stderr })
      })
    })
    running.push(run)
    return run
  }

  function npm(args, cwd = folder) {
    const words = windows ? args.map((word) => `"${word}"`) : args
    const program = windows ? 'npm' : findProgram(['npm'])
    return execFileSync(program, words, { cwd, env, shell: windows, stdio: 'pipe' }).toString()
  }

  /** Puts a program written in JavaScript on PATH. */
  function tool(name, source) {
    const script = join(tools, `${name}.cjs`)
    const program = join(tools, windows ? `${name}.cmd` : name)
    const call = `"${process.execPath}" "${script}"`
    fs.mkdirSync(tools, { recursive: true })
    fs.writeFileSync(script, source)
    fs.writeFileSync(program, windows ? `@${call} %*` : `#!/bin/sh\nexec ${call} "$@"`, {
      mode: 0o755,
    })
    return program
  }

  const devDependencies = {}
  for (const [name, files] of Object.entries(packages)) {
    const main = Object.keys(files)[0]
    write(`vendor/${name}/package.json`, JSON.stringify({ name, version: '1.0.0', main }))
    for (const [file, text] of Object.entries(files)) write(`vendor/${name}/${file}`, text)
    devDependencies[name] = `file:vendor/${name}`
  }
  const manifest = JSON.parse(fs.readFileSync(join(root, 'package.json'), 'utf8'))
  Object.assign(manifest, { dependencies: {}, devDependencies })
  Object.assign(manifest.scripts, scripts)
  write('package.json', JSON.stringify(manifest))
  for (const name of ['build', 'tsconfig.json', '.gitignore']) {
    fs.cpSync(join(root, name), path(name), { recursive: true })
  }
  write('shared/unused.ts', 'export {}')
  write('electron/cli.ts', standInCli)
  write('electron/main.ts', 'console.log("main")')
  write('electron/worker.ts', 'console.log("worker")')
  write('electron/backup-worker.ts', 'console.log("backup-worker")')
  write('electron/desktop/preload.ts', 'console.log("preload")')
  write('renderer/referee/index.html', '<p>referee</p>')
  write('renderer/phone/index.html', '<p>phone</p>')
  write('renderer/screen/index.html', '<p>screen</p>')
  npm(['install', '--package-lock-only', '--ignore-scripts'])

  const run = (args, extraEnv) => start(args, extraEnv).ended
  return { home, folder, tools, path, write, start, run, npm, tool }
}

/** Waits until a host is serving, and asks it about itself. */
export async function askHost(run) {
  while (!run.stdout.includes('screen ')) {
    const printed = new Promise((resolve) => run.child.stdout.once('data', () => resolve(null)))
    if (await Promise.race([printed, run.ended])) throw new Error(`No host: ${run.stderr}`)
  }
  const url = new URL(/^referee (\S+)/m.exec(run.stdout)[1])
  return { url, ...(await (await fetch(new URL('/api/about', url))).json()) }
}
