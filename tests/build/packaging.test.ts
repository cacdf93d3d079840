import { execFile } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join, sep } from 'node:path'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { Arch, build, Platform } from 'electron-builder'
import { expect, onTestFinished, test } from 'vitest'
import { configuration } from '../../build/electron-builder.mjs'
import { root } from '../../build/paths.mjs'
import { tempFolder } from '../electron/data-folder'
import { windows } from './checkout'

const NINE_FUSES = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09101100011'
const FRAMEWORK = 'Frameworks/Electron Framework.framework/Electron Framework'
const EMPTY_PLIST = '<?xml version="1.0"?><plist version="1.0"><dict></dict></plist>'

/** The files that electron-builder looks for in an Electron of any system. None of them runs. */
const SHELL = {
  electron: NINE_FUSES,
  'electron.exe': NINE_FUSES,
  'Electron.app/Contents/Info.plist': EMPTY_PLIST,
  'Electron.app/Contents/MacOS/Electron': '',
  'Electron.app/Contents/Frameworks/Electron Helper.app/Contents/Info.plist': EMPTY_PLIST,
  'Electron.app/Contents/Frameworks/Electron Helper.app/Contents/MacOS/Electron Helper': '',
  [`Electron.app/Contents/${FRAMEWORK}`]: NINE_FUSES,
}

/** Packages the real app around that shell, and stops short of any tool that is downloaded. */
async function packageFor(platform, arch, targets = 'dir') {
  const [folder, output] = [tempFolder(), tempFolder()]
  for (const [name, text] of Object.entries(SHELL)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true })
    fs.writeFileSync(join(folder, name), text)
  }
  const config = structuredClone(configuration({ version: '45.0.0', folder }, output))
  // These need a real program to work on.
  config.win.signAndEditExecutable = false
  config.mac.identity = null
  config.disableAsarIntegrity = true

  const handedOver = []
  await build({
    projectDir: root,
    config,
    targets: platform.createTarget(targets, Arch[arch]),
    publish: 'never',
    effectiveOptionComputed: async (options) => {
      const [args, entry] = Array.isArray(options) ? options : []
      handedOver.push(args ? { args, desktop: fs.readFileSync(entry, 'utf8') } : options)
      return true
    },
  })
  return { output, handedOver }
}

function binariesIn(resources) {
  return listPackage(join(resources, 'app.asar'))
    .filter((path) => /\.(node|c|h|cpp)$/.test(path))
    .map((path) => path.split(sep).at(-1))
}

test('Windows gets its own SQLite binary, and no extra rights for file: pages', async () => {
  const app = join((await packageFor(Platform.WINDOWS, 'x64')).output, 'win-unpacked')
  expect(binariesIn(join(app, 'resources'))).toEqual(['win32-x64.node'])
  const wire = await getCurrentFuseWire(join(app, 'Close Call.exe'))
  expect(String.fromCharCode(wire[FuseV1Options.GrantFileProtocolExtraPrivileges])).toBe('0')
})

test.skipIf(windows)('macOS gets its own SQLite binary, an icon and both notices', async () => {
  const { output } = await packageFor(Platform.MAC, 'arm64')
  const contents = join(output, 'mac-arm64/Close Call.app/Contents')
  expect(binariesIn(join(contents, 'Resources'))).toEqual(['darwin-arm64.node'])
  expect(fs.readdirSync(join(contents, 'Resources'))).toContain('icon.icns')
  const info = fs.readFileSync(join(contents, 'Info.plist'), 'utf8')
  expect(info).toMatch(/NSMicrophoneUsageDescription<\/key>\s*<string>Instant replay/)
  expect(info).toMatch(/NSLocalNetworkUsageDescription<\/key>\s*<string>Guests/)
})

test.runIf(process.platform === 'linux')(
  'the menu entries of the deb and the AppImage keep the sandbox, and can reach a projector',
  async () => {
    const { output, handedOver } = await packageFor(Platform.LINUX, 'arm64', ['AppImage', 'deb'])
    expect(binariesIn(join(output, 'linux-arm64-unpacked/resources'))).toEqual(['linux-arm64.node'])
    expect(handedOver.map(({ desktop }) => /^Exec=(.*)/m.exec(desktop)[1])).toEqual([
      'AppRun --ozone-platform=x11 %U',
      '"/opt/Close Call/close-call-app" --ozone-platform=x11 %U',
    ])
    expect(handedOver[1].args.join()).toContain('/hicolor/256x256/apps/close-call-app.png')
  },
)

function runPackage(env) {
  const args = [join(root, 'build/package.mjs'), '--out', tempFolder()]
  return new Promise((resolve) => {
    execFile(process.execPath, args, { env: { ...process.env, ...env } }, (error, _out, stderr) =>
      resolve({ status: error?.code, lines: stderr.trim().split('\n') }),
    )
  })
}

test('a download that is out of reach is named in one line', async () => {
  const server = createServer((_request, response) => response.writeHead(403).end())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const mirror = `http://127.0.0.1:${server.address().port}/`
  const env = { ELECTRON_OVERRIDE_DIST_PATH: '', ELECTRON_MIRROR: mirror, NO_PROXY: '127.0.0.1' }
  expect(await runPackage(env)).toEqual({
    status: 1,
    lines: [expect.stringMatching(`^Packaging needs ${mirror}.*\\.zip, which is out of reach`)],
  })
})

test('an override that holds no Electron is refused', async () => {
  expect(await runPackage({ ELECTRON_OVERRIDE_DIST_PATH: tempFolder() })).toEqual({
    status: 1,
    lines: [expect.stringContaining('holds no Electron')],
  })
})
