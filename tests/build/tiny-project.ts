import { execFile } from 'node:child_process'
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { root } from '../../build/paths.mjs'
import { tempFolder } from '../electron/data-folder'

/** A folder with these files, and our aliases. */
export function tinyProject(files) {
  const folder = tempFolder()
  copyFileSync(join(root, 'tsconfig.json'), join(folder, 'tsconfig.json'))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  return folder
}

export function runTool(script, args, cwd, env = {}) {
  const command = [join(root, 'node_modules', script), ...args]
  const options = { cwd, env: { ...process.env, NO_COLOR: '1', ...env } }
  return new Promise((resolve) => {
    execFile(process.execPath, command, options, (error, stdout, stderr) => {
      resolve({ failed: Boolean(error), stdout, stderr })
    })
  })
}
