import { existsSync, readFileSync } from 'node:fs'
import { findBrowser } from './find-browser.mjs'
import { notice } from './notice.mjs'
import { npm } from './npm.mjs'
import { step } from './processes.mjs'

/** @returns {boolean} */
function isRootOnDebian() {
  const release = '/etc/os-release'
  if (process.getuid?.() !== 0 || !existsSync(release)) return false
  return /^ID="?debian"?$/m.test(readFileSync(release, 'utf8'))
}

/** @returns {Promise<boolean>} */
async function installFromDebian() {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  await step('apt-get', ['update', '-qq'], { env })
  const { ok } = await step('apt-get', ['install', '-y', '-qq', 'chromium'], { env })
  return ok
}

/**
 * Makes sure that Playwright has a Chrome or Chromium to drive.
 * @returns {Promise<boolean>} whether it has one
 */
export async function ensureBrowser() {
  if (findBrowser()) return true
  const { chromium } = await import('@playwright/test')
  if (existsSync(chromium.executablePath())) return true
  notice('No Chrome or Chromium was found. Installing Chromium for the browser tests.')
  if (isRootOnDebian() && (await installFromDebian())) return true
  return npm(['exec', '--no', '--', 'playwright', 'install', 'chromium'])
}
