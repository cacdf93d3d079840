import { join } from 'node:path'
import { root } from './paths.mjs'

/** @typedef {import('electron-builder').Configuration} Configuration */

const icons = join(root, 'build', 'icons')
const entitlements = join(root, 'build', 'entitlements.mac.plist')
/** `close-call` is the command line, which may be installed beside the app. */
const linuxProgram = 'close-call-app'

/**
 * Each system has a whole list. The `${platform}` macro names the system that builds, and a
 * system's list of exclusions alone would take in the whole checkout.
 * @param {'win32' | 'darwin' | 'linux'} platform
 * @returns {string[]}
 */
function filesFor(platform) {
  const sqlite = 'node_modules/better-sqlite3'
  return [
    'out/{main,preload,worker,backup-worker}.cjs',
    'out/worker.*.cjs',
    'out/renderer/**',
    `!${sqlite}/{build,deps,src}{,/**}`,
    `!${sqlite}/prebuilds/!(${platform}-\${arch}.node)`,
    '!node_modules/node-addon-api{,/**}',
  ]
}

/** @type {Configuration} */
const windows = {
  win: { target: ['nsis', 'portable'], icon: join(icons, 'icon.ico'), files: filesFor('win32') },
  nsis: { artifactName: 'Close-Call-${version}-setup.${ext}', differentialPackage: false },
  portable: {
    artifactName: 'Close-Call-${version}-portable.${ext}',
    // A folder for each launch. With a shared one, a second double-click deletes the running app's
    // files. The option's own documentation has true and false the wrong way round.
    unpackDirName: true,
  },
}

/** @type {Configuration} */
const macOs = {
  mac: {
    target: 'dmg',
    icon: join(icons, 'icon.icns'),
    files: filesFor('darwin'),
    category: 'public.app-category.card-games',
    // Flipping fuses breaks Electron's signature, and Apple silicon runs nothing without one. An ad
    // hoc signature names no team, so the entitlements must turn library validation off.
    identity: process.env.CSC_NAME || '-',
    hardenedRuntime: true,
    entitlements,
    // It is a helper process that records.
    entitlementsInherit: entitlements,
    extendInfo: {
      NSMicrophoneUsageDescription:
        'Instant replay listens to the table, so that you can hear who called first.',
      NSLocalNetworkUsageDescription:
        'Guests’ phones and a TV join the game over your local network.',
    },
  },
  dmg: { writeUpdateInfo: false },
}

/** @type {Configuration} */
const linux = {
  linux: {
    target: ['AppImage', 'deb'],
    icon: icons,
    files: filesFor('linux'),
    executableName: linuxProgram,
    // Wayland lets no app put a window on the projector, but its X server does.
    executableArgs: ['--ozone-platform=x11'],
    category: 'Game',
    synopsis: 'Runs a game night',
    maintainer: 'The Close Call authors',
  },
  deb: {
    packageCategory: 'games',
    depends: [
      'libgtk-3-0',
      'libnss3',
      'libgbm1',
      'libasound2t64 | libasound2',
      'libatspi2.0-0',
      'xdg-utils',
    ],
    recommends: ['fonts-noto-color-emoji'],
  },
  // The default runtime needs libfuse2, which Ubuntu leaves out, and its menu entry has no sandbox.
  toolsets: { appimage: '1.0.3' },
}

/**
 * Cookie encryption stays off: the app has no cookies, and it would ask for the keychain.
 * @param {string} electronVersion
 * @returns {Configuration['electronFuses']}
 */
function fusesOf(electronVersion) {
  return {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    // An Electron refuses to be packaged with a fuse that it does not have.
    ...(parseInt(electronVersion) >= 29 && { grantFileProtocolExtraPrivileges: false }),
  }
}

/**
 * @param {{ version: string, folder?: string }} electron without a folder, it is downloaded
 * @param {string} output
 * @returns {Configuration}
 */
export function configuration(electron, output) {
  return {
    // An upgrade finds the installed app by this, so it must never change.
    appId: 'close-call.desktop-app',
    copyright: 'Copyright © The Close Call authors',
    artifactName: 'Close-Call-${version}-${arch}.${ext}',
    directories: { output },
    electronVersion: electron.version,
    electronDist: electron.folder,
    electronFuses: fusesOf(electron.version),
    // The binary is Node-API, so Node and Electron load the same one.
    npmRebuild: false,
    // Left to itself, electron-builder unpacks the whole of a package that has a binary.
    asar: { smartUnpack: false },
    asarUnpack: '**/*.node',
    extraResources: [
      { from: 'LICENSE', to: 'LICENSE.txt' },
      { from: 'out/THIRD-PARTY-NOTICES.txt', to: 'THIRD-PARTY-NOTICES.txt' },
    ],
    extraMetadata: {
      author: { name: 'The Close Call authors' },
      // A deb must be given one, but it may be empty.
      homepage: '',
      desktopName: `${linuxProgram}.desktop`,
    },
    publish: null,
    ...windows,
    ...macOs,
    ...linux,
  }
}
